#include "core/base/command_words.h"

#include "core/base/tr.h"

#include <optional>
#include <utility>

namespace kiln {

Expected<QStringList> splitCommand(const QString &command)
{
    QStringList words;
    std::optional<QString> word;
    QChar quote;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const QChar c = command[i];
        if (quote.isNull() && c.isSpace()) {
            if (word)
                words << *std::exchange(word, {});
            continue;
        }
        if (!word)
            word.emplace();
        const bool escapes = c == '\\' && i + 1 < command.size() &&
                             (quote.isNull() || (quote == '"' && QStringView(u"\"\\$`").contains(command[i + 1])));
        if (escapes)
            *word += command[++i];
        else if (quote.isNull() && (c == '"' || c == '\''))
            quote = c;
        else if (c == quote)
            quote = {};
        else
            *word += c;
    }
    if (word)
        words << *word;
    if (!quote.isNull())
        return failure(subst(Tr::tr("The command has a %1 that is never closed."), quote));
    if (words.value(0).isEmpty())
        return failure(Tr::tr("The command is empty. Give one that starts kiln-worker: ssh gpu-box kiln-worker"));
    return words;
}

} // namespace kiln
