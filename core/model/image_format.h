// Images and samplers in the words of the project file: OpenCL's names in lower case, without "CL_".
#pragma once

#include "core/model/data_type.h"

#include <QStringList>

namespace kiln {

struct ImageFormat {
    QString order = "rgba";
    QString channel = "float";

    /// The values of cl_channel_order and cl_channel_type; 0 for an unknown word.
    quint32 orderCode() const;
    quint32 channelCode() const;

    /// A letter for each channel in memory, such as "bgra".
    QString letters() const;
    bool isNormalized() const { return channel.contains("norm"); }
    DataType pixelType() const;

    static QStringList orders();
    static QStringList channels();
    KILN_WIRE(order, channel)
};

struct Sampler {
    bool normalized = false;
    QString addressing = "clamp_to_edge";
    QString filter = "nearest";

    /// In the order of CL_ADDRESS_NONE and the rest, and of CL_FILTER_NEAREST and the rest.
    static QStringList addressingModes() { return {"none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat"}; }
    static QStringList filters() { return {"nearest", "linear"}; }
    KILN_WIRE(normalized, addressing, filter)
};

/// How many numbers the size of an image of this type has: 2 for "image2d_t", 0 for a type that cannot be passed.
int dimensionsOfImage(const QString &type);

} // namespace kiln
