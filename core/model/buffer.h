#pragma once

#include "core/model/data_type.h"
#include "core/model/image_format.h"

namespace kiln {

/// The contents of a buffer or an image, laid out as the device has them. Copies share the bytes.
struct Buffer {
    QString name;                      ///< Of the kernel's argument.
    DataType type;                     ///< Of one element or pixel.
    QList<qint64> shape;               ///< In elements, width first.
    std::optional<ImageFormat> format; ///< Set for an image.
    QByteArray bytes;

    qint64 count() const { return type.size > 0 ? bytes.size() / type.size : 0; }
    const char *element(qint64 index) const { return bytes.constData() + index * type.size; }
};

/// The product of the extents, or the largest qint64 if that is more.
qint64 productOf(const QList<qint64> &extents);

/// Such as "640 × 480".
QString extentsText(const QList<qint64> &extents);

} // namespace kiln
