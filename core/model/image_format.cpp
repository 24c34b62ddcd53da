#include "core/model/image_format.h"

#include <QHash>

#include <array>

namespace kiln {
namespace {

struct ChannelOrder {
    const char *name;
    quint32 code;
    const char *letters;
};

struct ChannelType {
    const char *name;
    quint32 code;
    Scalar scalar;
};

constexpr std::array channelOrders{
    ChannelOrder{"rgba", 0x10B5, "rgba"},   ChannelOrder{"r", 0x10B0, "r"},
    ChannelOrder{"rg", 0x10B2, "rg"},       ChannelOrder{"a", 0x10B1, "a"},
    ChannelOrder{"ra", 0x10B3, "ra"},       ChannelOrder{"bgra", 0x10B6, "bgra"},
    ChannelOrder{"argb", 0x10B7, "argb"},   ChannelOrder{"intensity", 0x10B8, "r"},
    ChannelOrder{"luminance", 0x10B9, "r"},
};

constexpr std::array channelTypes{
    ChannelType{"float", 0x10DE, Scalar::Float},         ChannelType{"half_float", 0x10DD, Scalar::Half},
    ChannelType{"unorm_int8", 0x10D2, Scalar::UChar},    ChannelType{"unorm_int16", 0x10D3, Scalar::UShort},
    ChannelType{"snorm_int8", 0x10D0, Scalar::Char},     ChannelType{"snorm_int16", 0x10D1, Scalar::Short},
    ChannelType{"unsigned_int8", 0x10DA, Scalar::UChar}, ChannelType{"unsigned_int16", 0x10DB, Scalar::UShort},
    ChannelType{"unsigned_int32", 0x10DC, Scalar::UInt}, ChannelType{"signed_int8", 0x10D7, Scalar::Char},
    ChannelType{"signed_int16", 0x10D8, Scalar::Short},  ChannelType{"signed_int32", 0x10D9, Scalar::Int},
};

template <typename Row, size_t Size>
Row formatRow(const std::array<Row, Size> &table, const QString &name)
{
    const auto found = std::ranges::find_if(table, [&](const Row &row) { return name == row.name; });
    return found == table.end() ? Row{} : *found;
}

QStringList formatNames(const auto &table)
{
    QStringList names;
    for (const auto &row : table)
        names << row.name;
    return names;
}

} // namespace

quint32 ImageFormat::orderCode() const
{
    return formatRow(channelOrders, order).code;
}

quint32 ImageFormat::channelCode() const
{
    return formatRow(channelTypes, channel).code;
}

QString ImageFormat::letters() const
{
    return formatRow(channelOrders, order).letters;
}

DataType ImageFormat::pixelType() const
{
    const qsizetype lanes = letters().size();
    const QString scalar = keyOf(formatRow(channelTypes, channel).scalar);
    return builtInType(lanes > 1 ? scalar + QString::number(lanes) : scalar).value_or(DataType());
}

QStringList ImageFormat::orders()
{
    return formatNames(channelOrders);
}

QStringList ImageFormat::channels()
{
    return formatNames(channelTypes);
}

int dimensionsOfImage(const QString &type)
{
    static const QHash<QString, int> dimensions{
        {"image1d_t", 1}, {"image1d_array_t", 2}, {"image2d_t", 2}, {"image2d_array_t", 3}, {"image3d_t", 3}};
    return dimensions.value(type);
}

} // namespace kiln
