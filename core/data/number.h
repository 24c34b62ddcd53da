// Single numbers in device memory, in text and in JSON.
#pragma once

#include "core/base/expected.h"
#include "core/model/data_type.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonValue>

#include <cstring>

namespace kiln {

/// Holds every value of every Scalar exactly.
using Number = long double;
static_assert(std::numeric_limits<Number>::digits >= 64);

/// Calls `function` with a zero of the C++ type that stands for the scalar, so that a loop can be typed.
template <typename Function>
auto visitScalar(Scalar scalar, Function function)
{
    // NOLINTBEGIN(bugprone-branch-clone): the types differ.
    switch (scalar) {
    case Scalar::Char:
        return function(qint8());
    case Scalar::Short:
        return function(qint16());
    case Scalar::UShort:
        return function(quint16());
    case Scalar::Int:
        return function(qint32());
    case Scalar::UInt:
        return function(quint32());
    case Scalar::Long:
        return function(qint64());
    case Scalar::ULong:
        return function(quint64());
    case Scalar::Half:
        return function(qfloat16(0));
    case Scalar::Float:
        return function(float());
    case Scalar::Double:
        return function(double());
    default:
        return function(quint8());
    }
    // NOLINTEND(bugprone-branch-clone)
}

/// The memory need not be aligned.
template <typename T>
T loadAs(const char *memory)
{
    T value;
    std::memcpy(static_cast<void *>(&value), memory, sizeof value);
    return value;
}

template <typename T>
void storeAs(char *memory, T value)
{
    std::memcpy(memory, &value, sizeof value);
}

Number loadNumber(Scalar scalar, const char *memory);
/// Rounds to the nearest value of a floating type. An integer must be in range.
void storeNumber(Scalar scalar, char *memory, Number value);
quint64 loadBits(Scalar scalar, const char *memory);

/// The finite extremes of the type.
Number lowestOf(Scalar scalar);
Number highestOf(Scalar scalar);

/// Refuses what the type cannot hold, and names its range.
Expected<> checkRange(Scalar scalar, Number value);

/// Decimal, 0x hexadecimal, "nan", "inf" or "-inf", also with a suffix of C such as 1.5f or 4u.
std::optional<Number> parseNumber(const QString &text);

/// The shortest text that reads back as the same value of the type.
QString numberText(Scalar scalar, Number value);

/// A JSON number where every reader keeps it exact, else a string.
QJsonValue numberJson(Scalar scalar, Number value);

QJsonArray extentsJson(const QList<qint64> &extents);

} // namespace kiln
