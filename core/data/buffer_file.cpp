#include "core/data/buffer_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/data/npy.h"
#include "core/data/picture.h"

#include <QFileInfo>

namespace kiln {
namespace {

QString endingOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

Expected<Buffer> decodeRaw(const QByteArray &file, const DataType &type)
{
    if (file.isEmpty())
        return failure(Tr::tr("It is empty."));
    if (file.startsWith("\x93NUMPY"))
        return failure(Tr::tr("It is a NumPy file, whose header would be taken for data. Give it the ending .npy."));
    if (file.size() % type.size != 0) {
        return failure(subst(Tr::tr("It has %1 bytes, which is no multiple of the %2 bytes of one %3."), file.size(),
                             type.size, type.name));
    }
    return Buffer{.type = type, .shape = {file.size() / type.size}, .bytes = file};
}

/// Names come from identifiers, so no cell needs quotes or can be taken for a formula.
void writeBufferCsv(QIODevice &file, const Buffer &buffer)
{
    QStringList names = laneNames(buffer.type);
    if (names == QStringList{""})
        names = {"value"};
    file.write("index," + names.join(',').toUtf8() + '\n');
    const QList<Lane> lanes = lanesOf(buffer.type);
    for (qint64 index = 0; index < buffer.count(); ++index) {
        QByteArray row = QByteArray::number(index);
        for (const Lane &lane : lanes)
            row += ',' + lane.textIn(buffer.element(index)).toLatin1();
        if (file.write(row + '\n') < 0)
            return;
    }
}

} // namespace

bool isPictureFile(const QString &path)
{
    return QStringList{"png", "jpg", "jpeg"}.contains(endingOf(path));
}

Expected<Buffer> loadBuffer(const QString &path, const DataType &type, const std::optional<ImageFormat> &format)
{
    const QString ending = endingOf(path);
    if (!isPictureFile(path) && ending != "npy" && ending != "bin" && ending != "raw")
        return failure(subst(Tr::tr("%1: Kiln reads data from .npy, raw .bin, .png and .jpg files."), path));
    KILN_TRY(QByteArray file, readFile(path, limits::bufferBytes));

    Expected<Buffer> buffer;
    if (isPictureFile(path))
        buffer = decodePicture(file, type, format);
    else
        buffer = ending == "npy" ? decodeNpy(std::move(file), type) : decodeRaw(file, type);
    if (!buffer)
        return failure(subst("%1: %2", path, buffer.error()));
    buffer->format = format;
    return buffer;
}

Expected<> checkSaveFormat(const QString &path)
{
    if (!QStringList{"npy", "bin", "csv", "png"}.contains(endingOf(path)))
        return failure(subst(Tr::tr("%1: Kiln saves a buffer as .npy, raw .bin, .csv or .png."), path));
    return {};
}

Expected<> saveBuffer(const QString &path, const Buffer &buffer)
{
    KILN_CHECK(checkSaveFormat(path));
    const QString ending = endingOf(path);
    if (ending == "bin")
        return writeFile(path, buffer.bytes);
    if (ending == "png") {
        const Expected<QByteArray> png = encodePng(buffer);
        return png ? writeFile(path, *png) : failure(subst("%1: %2", path, png.error()));
    }

    if (ending == "csv")
        return writeFileThrough(path, [&](QIODevice &file) { writeBufferCsv(file, buffer); });
    return writeFileThrough(path, [&](QIODevice &file) {
        for (const QByteArray &piece : encodeNpy(buffer))
            file.write(piece);
    });
}

} // namespace kiln
