#include "core/export/literals.h"

#include "core/base/tr.h"
#include "core/data/number.h"

#include <QRegularExpression>

#include <cmath>

namespace kiln {
namespace {

/// `code` is a character of a text, or else a byte.
QString escapedCode(char32_t code, bool isText, HostLanguage language)
{
    if (const qsizetype known = code < 0x80 ? QByteArrayView("\n\r\t\"\\").indexOf(char(code)) : -1; known >= 0)
        return {'\\' + QString("nrt\"\\"[known])};
    const QString character = QString::fromUcs4(&code, 1);
    if (QChar::isPrint(code) && (code < 0x80 || (isText && !QChar::isSpace(code))))
        return character;
    if (language == HostLanguage::Python && code > 0xFF)
        return "\\U" + QString::number(code, 16).rightJustified(8, '0');
    // Octal, since a hexadecimal escape of C would swallow the digits after it.
    QString escapes;
    for (const char byte : isText &&language != HostLanguage::Python ? character.toUtf8() : QByteArray(1, char(code)))
        escapes += '\\' + QString::number(uchar(byte), 8).rightJustified(3, '0');
    return escapes;
}

} // namespace

QStringList stringLiterals(const QByteArray &bytes, HostLanguage language)
{
    constexpr qsizetype longestPiece = 900; // C promises only 4095 bytes in a literal
    const bool isText = QString::fromUtf8(bytes).toUtf8() == bytes;
    QStringList literals;
    QString piece;
    for (const char32_t code : (isText ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes)).toUcs4()) {
        const bool mayStartTrigraph = code == '?' && piece.endsWith('?') && language != HostLanguage::Python;
        piece += mayStartTrigraph ? "\\?" : escapedCode(code, isText, language);
        if (code == '\n' || piece.size() >= longestPiece)
            literals << '"' + std::exchange(piece, {}) + '"';
    }
    if (!piece.isEmpty() || literals.isEmpty())
        literals << '"' + piece + '"';
    return literals;
}

QString stringLiteral(const QString &text, HostLanguage language)
{
    return stringLiterals(text.toUtf8(), language).join(' ');
}

QString commentText(QString text)
{
    static const QRegularExpression risky(R"([^\p{L}\p{N} _.,+-])");
    return text.replace(risky, "_");
}

QString numberLiteral(Scalar scalar, const char *memory, HostLanguage language)
{
    const bool isPython = language == HostLanguage::Python;
    const Number number = loadNumber(scalar, memory);
    if (scalar == Scalar::Half && !isPython)
        return subst("0x%1 /* %2 */", QString::number(loadBits(scalar, memory), 16), numberText(scalar, number));
    if (std::isnan(number))
        return isPython ? "np.nan" : "NAN";
    if (std::isinf(number))
        return QString(number < 0 ? "-" : "") + (isPython ? "np.inf" : "INFINITY");

    QString text = number == 0 && std::signbit(number) ? "-0" : numberText(scalar, number);
    if (isFloating(scalar) && !text.contains('.') && !text.contains('e'))
        text += ".0";
    if (isPython)
        return text;
    if (scalar == Scalar::Long && number == lowestOf(scalar))
        return "CL_LONG_MIN";
    if (scalar == Scalar::Float)
        text += 'f';
    return scalar == Scalar::ULong ? text + 'u' : text;
}

QString numberList(Scalar scalar, const QByteArray &bytes, HostLanguage language)
{
    constexpr qsizetype width = 100;
    QStringList lines{{}};
    for (qsizetype offset = 0; offset < bytes.size(); offset += sizeOf(scalar)) {
        const QString number = numberLiteral(scalar, bytes.constData() + offset, language) + ',';
        if (lines.last().size() + number.size() >= width)
            lines << number;
        else
            lines.last() += (offset == 0 ? "" : " ") + number;
    }
    if (lines.size() == 1 && lines[0].size() < width / 2)
        return lines[0].chopped(1);
    return '\n' + indented(lines);
}

QString sizeList(const QList<qint64> &sizes)
{
    QStringList texts;
    for (const qint64 size : sizes)
        texts << QString::number(size);
    return texts.join(", ");
}

QString toleranceList(const Tolerance &tolerance)
{
    return subst("%1, %2, %3", numberText(Scalar::Double, tolerance.absolute),
                 numberText(Scalar::Double, tolerance.relative), numberText(Scalar::Double, tolerance.ulp));
}

QString argumentComment(const BoundArgument &argument)
{
    QString text = commentText(argument.name);
    if (argument.kind == BoundArgument::Kind::Same)
        return subst("%1: the same memory as argument %2", text, argument.sameAs);
    if (!argument.shape.isEmpty())
        text += subst(": %1 x %2", sizeList(argument.shape).replace(", ", " x "), commentText(argument.type.name));
    return argument.kind == BoundArgument::Kind::Local ? text + " in local memory" : text;
}

QString indented(const QStringList &lines)
{
    QString text;
    for (const QString &line : lines.join('\n').split('\n'))
        text += line.isEmpty() ? "\n" : "    " + line + '\n';
    return text;
}

} // namespace kiln
