#include "core/debug/simple_macros.h"

#include "core/run/expression.h"

#include <QRegularExpression>
#include <QSet>

namespace kiln::debug {
namespace {

/// With continued lines joined, and without comments. Literals stay, since what looks like a comment in one is none.
QString directiveTextOf(const SourceFile &file)
{
    static const QRegularExpression literalOrComment(
        R"(("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')|//[^\n]*+|/\*(?s:.*?)\*/)");
    return QString::fromUtf8(file.text).remove("\\\r\n").remove("\\\n").replace(literalOrComment, "\\1 ");
}

} // namespace

QHash<QString, QString> simpleMacrosOf(const BuildJob &job, const QString &options)
{
    static const QRegularExpression directive(R"(^\h*#\h*(?:ifndef\h+(\w+)\s+#\h*)?(define|undef)\h+(\w+)(.*)$)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression simple(R"(^(?:-?[\w.]+(?:(?<=[0-9.][eE])[-+]\w+)?|(\((?:[^()]++|(?1))*\)))$)");

    QHash<QString, QString> given;
    for (const Macro &macro : macrosOf(options))
        given.insert(macro.name, macro.value.isNull() ? "1" : macro.value);
    QHash<QString, QString> macros = given;
    QSet<QString> seen;
    for (const Unit &unit : job.units) {
        for (const SourceFile &file : unit.isBinary ? QList<SourceFile>() : unit.headers + QList{unit.source}) {
            const QString text = seen.contains(file.path) ? QString() : directiveTextOf(file);
            seen << file.path;
            for (const QRegularExpressionMatch &match : directive.globalMatch(text)) {
                const QString name = match.captured(3);
                const QString body = match.captured(4).trimmed();
                if (match.captured(1) == name && given.contains(name))
                    continue;
                const bool isPlain = match.captured(2) == "define" && !match.captured(4).startsWith('(');
                macros[name] = isPlain && macros.value(name, body) == body ? body : QString();
            }
        }
    }
    for (QString &body : macros)
        body = body.contains(simple) ? body : QString();
    return macros;
}

} // namespace kiln::debug
