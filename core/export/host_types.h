#pragma once

#include "core/model/data_type.h"

#include <QHash>
#include <QSet>

namespace kiln {

/// The structs and unions of a kernel's arguments, under names that C, C++ and Python all take.
class HostTypes {
public:
    /// The same layout, with the host's names for records and fields.
    DataType add(DataType type);

    /// Each once, after those that it contains.
    const QList<DataType> &records() const { return m_records; }

private:
    QList<DataType> m_records;
    QHash<QByteArray, QString> m_nameOfLayout;
    QSet<QString> m_names;
};

/// One number of a value.
struct HostLane {
    QString path; ///< From the value's variable on, such as ".corners[0].s[1]".
    Scalar scalar;
    const char *memory;
};

/// `fieldPattern` spells the access to the field %1. A vector's lanes are its field "s", as in cl_float4.
QList<HostLane> hostLanes(const DataType &type, const char *memory, const QString &fieldPattern);

} // namespace kiln
