// The numbers and typed values of a launch, from JSON to device memory.
#pragma once

#include "core/data/number.h"
#include "core/options/option_line.h"

namespace kiln {

/// Puts the name of a key or a field before a failure's message.
template <typename T>
Expected<T> under(const QString &place, Expected<T> result)
{
    if (!result)
        return failure(place + ": " + result.error());
    return result;
}

/// A JSON number, or a string with a number or an expression.
Expected<Number> numberOf(const QJsonValue &value, const QList<Macro> &macros);

/// A whole number from `least` to `most`.
Expected<qint64> integerOf(const QJsonValue &value, const QList<Macro> &macros, qint64 least,
                           qint64 most = std::numeric_limits<qint64>::max());

/// One to three of those, as a list or alone.
Expected<QList<qint64>> extentsOf(const QJsonValue &value, const QList<Macro> &macros, qint64 least);

/// One value. A vector or an array is a list, or one value for all; a struct is {"fields": {...}}, the fields alone,
/// or a list in their order.
Expected<QByteArray> encodeValue(const QJsonValue &value, const DataType &type, const QList<Macro> &macros);

/// A list of values, or the flat list of their numbers.
Expected<QByteArray> encodeValues(const QJsonValue &values, const DataType &type, const QList<Macro> &macros);

/// What encodeValue() turns back into these bytes.
QJsonValue decodeValue(const char *memory, const DataType &type);

/// The fields of a struct or union, with those of its anonymous members in their place.
std::vector<DataType> namedFields(const DataType &record);

} // namespace kiln
