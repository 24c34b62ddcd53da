#include "core/codebase/matches.h"

#include "core/assist/typing_context.h"
#include "core/base/text_file.h"
#include "core/sources/source_text.h"

namespace kiln {
namespace {

QByteArray withPlainLineEnds(QByteArray bytes)
{
    return bytes.contains('\r') ? bytes.replace("\r\n", "\n").replace('\r', '\n') : bytes;
}

QByteArray bytesIn(const QString &encoding, const QString &text)
{
    return encoding == "UTF-8" ? text.toUtf8() : encodeText(text, {.encoding = encoding}).value_or(QByteArray());
}

} // namespace

size_t fingerprintOf(const QByteArray &source)
{
    return qHash(withPlainLineEnds(source));
}

FileLines::FileLines(const QString &path, const Codebase &codebase)
    : m_path(path), m_bytes(readSource(path, codebase.texts).value_or(SourceText()).bytes),
      m_encoding(codebase.encodings.value(path, m_bytes.isValidUtf8() ? "UTF-8" : "ISO-8859-1"))
{
}

QList<QString> FileLines::lines() const
{
    return decodeText(m_path, m_bytes, m_encoding).value_or(TextFile()).text.split('\n');
}

Match FileLines::matchAt(int number, const QString &line, qsizetype start, qsizetype length)
{
    constexpr qsizetype reach = 120;
    if (std::exchange(m_line, number) != number) {
        m_start = 0;
        m_column = 1;
    }
    m_column += int(bytesIn(m_encoding, line.mid(m_start, start - m_start)).size());
    m_start = start;

    Match match{.place = {m_path, number, m_column}, .text = line.mid(start, length)};
    match.bytes = int(bytesIn(m_encoding, match.text).size());
    match.before = (line.mid(qMax<qsizetype>(0, start - reach), qMin(start, reach)) + '|').trimmed().chopped(1);
    match.after = ('|' + line.mid(start + length, reach)).trimmed().sliced(1);
    return match;
}

Match FileLines::nameAt(const Place &place, const QString &line)
{
    const QByteArray before = bytesIn(m_encoding, line).left(place.column - 1);
    const qsizetype start = qMin(decodeText(m_path, before, m_encoding).value_or(TextFile()).text.size(), line.size());
    const auto end = std::find_if_not(line.begin() + start, line.end(), isNameCharacter);
    return matchAt(place.line, line, start, end - line.begin() - start);
}

} // namespace kiln
