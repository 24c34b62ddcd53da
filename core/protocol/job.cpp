#include "core/protocol/job.h"

#include "core/base/tr.h"

namespace kiln {

void Reply::markMalformed()
{
    *this = {.outcome = Outcome::Unreachable, .lastWords = Tr::tr("The worker sent a malformed answer.")};
}

QString Reply::explanation(bool isOfTarget) const
{
    if (outcome == Outcome::Cancelled)
        return Tr::tr("Cancelled.");
    if (outcome != Outcome::Crashed && outcome != Outcome::TimedOut)
        return lastWords;
    QString what = outcome == Outcome::Crashed ? Tr::tr("The driver crashed.")
                                               : Tr::tr("The driver did not finish in time and was stopped.");
    if (isOfTarget)
        what = outcome == Outcome::Crashed ? Tr::tr("The compiler crashed.")
                                           : Tr::tr("The compiler did not finish in time and was stopped.");
    constexpr qsizetype longestQuote = 400;
    const QString words = lastWords.simplified().right(longestQuote);
    return words.isEmpty() ? what : subst(Tr::tr("%1 Its last words: %2"), what, words);
}

} // namespace kiln
