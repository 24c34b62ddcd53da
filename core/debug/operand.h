// What an expression stands for, before it becomes text.
#pragma once

#include "core/debug/memory.h"

namespace kiln::debug {

/// A scalar, or one lane of a vector.
struct Datum {
    Number number = 0;
    Value::State state = Value::State::Known;
};

struct Pointer {
    Value::State state = Value::State::Known;
    quint64 address = 0;      ///< For one that leads into no region.
    Location target;          ///< Its region is -1 if there is none. It has no size.
    std::optional<Type> type; ///< Of the target; nothing for void.
};

struct Operand {
    Type type;
    Value::State state = Value::State::Known; ///< If it is not, nothing below has a say.
    std::optional<Location> location;

    // Without a location
    QList<Datum> lanes;
    Pointer pointer;
};

Operand numberOperand(Scalar scalar, Number number, Value::State state = Value::State::Known);

/// A lane, a field or an element.
struct Part {
    QString name; ///< "x", "mass" or "[3]"; empty for an anonymous field.
    Operand operand;

    /// What it adds to the name of the whole.
    QString suffix() const { return name.isEmpty() || name.startsWith('[') ? name : '.' + name; }
};

/// Memory as one work-item finds it at one time.
class Sight {
public:
    Sight(const RecordData &data, int item, Time time) : m_data(data), m_item(item), m_time(time) {}
    Sight(const RecordData &data, Moment moment) : Sight(data, moment.item, data.stepAt(moment).time) {}

    const RecordData &data() const { return m_data; }
    Time time() const { return m_time; }

    Operand variable(const Variable &variable) const;
    /// Only for one that has a type.
    Operand region(int region, int owner) const;

    /// Of a scalar or a vector.
    QList<Datum> lanesOf(const Operand &operand) const;
    /// Of a pointer, an image, or an array as C takes it for one.
    Pointer pointerOf(const Operand &operand) const;
    /// What lies `index` elements on. The pointer must have a type.
    Operand targetOf(const Pointer &pointer, qint64 index) const;

    qint64 partCountOf(const Operand &operand) const;
    /// An index beyond an array gives a part that is out of bounds.
    Part partOf(const Operand &operand, qint64 index) const;

private:
    Location resolve(quint64 address, const Type &pointer) const;

    const RecordData &m_data;
    int m_item;
    Time m_time;
};

/// An offset that many elements on. It stops far outside any buffer instead of overflowing.
qint64 advanced(qint64 offset, Number elements, qint64 size);

} // namespace kiln::debug
