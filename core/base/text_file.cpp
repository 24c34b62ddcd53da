#include "core/base/text_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace kiln {
namespace {

constexpr QChar byteOrderMark = QChar::ByteOrderMark;

QString commonLineEnd(const QString &text)
{
    const qsizetype both = text.count("\r\n");
    const qsizetype feeds = text.count('\n') - both;
    const qsizetype returns = text.count('\r') - both;
    if (feeds >= both && feeds >= returns)
        return "\n";
    return both >= returns ? "\r\n" : "\r";
}

} // namespace

Expected<TextFile> decodeText(const QString &path, const QByteArray &bytes, const QString &encoding)
{
    TextFile file;
    TextFormat &format = file.format;
    const auto marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    format.encoding = encoding.isEmpty() ? QStringConverter::nameForEncoding(marked) : encoding;

    QStringDecoder decoder(format.encoding,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        return failure(subst(Tr::tr("The encoding %1 is not available."), format.encoding));
    QString &text = file.text;
    text = decoder(bytes);
    file.garbled = decoder.hasError();

    format.byteOrderMark = text.startsWith(byteOrderMark);
    text.remove(0, format.byteOrderMark ? 1 : 0);
    for (; text.endsWith(QChar::Null); ++format.trailingNuls)
        text.chop(1);
    if (text.contains(QChar::Null))
        return failure(
            subst(Tr::tr("%1 holds NUL bytes: it is a binary file, or UTF-16 with no byte order mark."), path));

    format.lineEnd = commonLineEnd(text);
    text.replace("\r\n", "\n").replace('\r', '\n');
    return file;
}

Expected<TextFile> readTextFile(const QString &path, qint64 limit, const QString &encoding)
{
    KILN_TRY(const QByteArray bytes, readFile(path, limit));
    return decodeText(path, bytes, encoding);
}

Expected<QByteArray> encodeText(QString text, const TextFormat &format)
{
    text.replace('\n', format.lineEnd).append(QString(format.trailingNuls, QChar::Null));
    if (format.byteOrderMark)
        text.prepend(byteOrderMark);
    QStringEncoder encoder(format.encoding, QStringConverter::Flag::Stateless);
    const QByteArray bytes = encoder(text);
    // Read back, because Qt's Latin-1 encoder writes '?' without reporting an error.
    QStringDecoder decoder(format.encoding,
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    if (QString(decoder(bytes)) != text)
        return failure(subst(Tr::tr("The text has characters that the encoding %1 cannot hold."), format.encoding));
    return bytes;
}

} // namespace kiln
