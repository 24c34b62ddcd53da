#include "core/sources/logical_lines.h"

namespace kiln {

QByteArray directivesOf(QByteArrayView text)
{
    QByteArray directives;
    for (LogicalLines lines(text); !lines.atEnd();) {
        lines.skipPlainLines();
        if (const QByteArray line = lines.next(); mayBeDirective(line))
            directives += line + '\n';
    }
    return directives;
}

qsizetype endOfLeadingDirectives(QByteArrayView text)
{
    qsizetype end = 0;
    for (LogicalLines lines(text); !lines.atEnd();) {
        const QByteArray line = lines.next();
        if (mayBeDirective(line))
            end = lines.nextLineStart();
        else if (!line.trimmed().isEmpty())
            break;
    }
    return end;
}

} // namespace kiln
