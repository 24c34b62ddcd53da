#include "core/codebase/search.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {

Expected<QList<FileMatches>> searchFiles(const Codebase &codebase, const SearchQuery &query,
                                         const std::stop_token &stop)
{
    QRegularExpression pattern(query.isRegularExpression ? query.text : QRegularExpression::escape(query.text),
                               query.matchesCase ? QRegularExpression::NoPatternOption
                                                 : QRegularExpression::CaseInsensitiveOption);
    if (!pattern.isValid())
        return failure(subst(Tr::tr("The regular expression is not valid: %1"), pattern.errorString()));
    if (query.wholeWords)
        pattern.setPattern(R"((?<!\w)(?:)" + pattern.pattern() + R"()(?!\w))");
    // Plain ASCII is the same bytes in any encoding that reaches a compiler, and most files need no decoding.
    const bool isPlain = !query.isRegularExpression && query.text.toUtf8().size() == query.text.size();
    const QByteArray plain = isPlain ? query.text.toUtf8().toLower() : QByteArray();

    QList<FileMatches> found;
    qsizetype room = mostSearchMatches;
    for (const QString &path : codebase.files) {
        if (stop.stop_requested())
            return failure(Tr::tr("The search was cancelled."));
        FileLines file(path, codebase);
        if (isPlain && !file.bytes().toLower().contains(plain))
            continue;
        QList<Match> matches;
        int number = 0;
        for (const QString &line : file.lines()) {
            ++number;
            for (const QRegularExpressionMatch &match : pattern.globalMatch(line)) {
                if (match.capturedLength() > 0 && matches.size() < room) {
                    matches << file.matchAt(number, line, match.capturedStart(), match.capturedLength());
                    matches.last().groups = match.capturedTexts().mid(1);
                }
            }
        }
        if (!matches.isEmpty())
            found << file.withMatches(matches);
        room -= matches.size();
        if (room == 0)
            break;
    }
    return found;
}

QString expandReplacement(const QString &replacement, const Match &match)
{
    static const QRegularExpression special(R"([$\\](\d)|\\[nt\\]|\$\$)");
    static const QHash<QString, QString> escapes{{"\\n", "\n"}, {"\\t", "\t"}, {"\\\\", "\\"}, {"$$", "$"}};
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &found : special.globalMatch(replacement)) {
        text += replacement.mid(done, found.capturedStart() - done);
        text += found.hasCaptured(1) ? (QStringList(match.text) + match.groups).value(found.captured(1).toInt())
                                     : escapes[found.captured()];
        done = found.capturedEnd();
    }
    return text + replacement.mid(done);
}

} // namespace kiln
