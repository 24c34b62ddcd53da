// Reading the numbers that compilers print.
#pragma once

#include <QRegularExpression>

namespace kiln {

/// What the pattern's first group captures.
inline std::optional<qint64> figureIn(const QString &text, const QString &pattern)
{
    const QRegularExpressionMatch match = QRegularExpression(pattern).match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toLongLong()) : std::nullopt;
}

/// What all of its groups capture; nothing if it does not match.
inline QList<qint64> figuresIn(const QString &text, const QString &pattern)
{
    QList<qint64> figures;
    for (const QString &digits : QRegularExpression(pattern).match(text).capturedTexts().mid(1))
        figures << digits.toLongLong();
    return figures;
}

} // namespace kiln
