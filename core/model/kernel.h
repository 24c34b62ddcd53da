#pragma once

#include "core/model/data_type.h"
#include "core/model/diagnostic.h"

#include <QStringList>

namespace kiln {

enum class AddressSpace { Private, Global, Constant, Local };
enum class Access { None, ReadOnly, WriteOnly, ReadWrite };
/// Who described an argument. With Unknown, only its existence is known.
enum class Origin { Driver, Source, Unknown };

struct Argument {
    QString name;
    QString type;         ///< As clGetKernelArgInfo spells it: "float*", "Info", "image2d_t".
    QString resolvedType; ///< The same with typedefs resolved; empty if that is not known.
    AddressSpace address = AddressSpace::Private;
    Access access = Access::None;
    QStringList qualifiers; ///< "const", "restrict", "volatile", "pipe"
    Origin origin = Origin::Unknown;
    qint64 size = 0; ///< Bytes that it takes on the device (of a pointer, the pointer's); 0 if that is not known.
    /// The value, or what the pointer points to. Empty for images, samplers, void* and types that are not known.
    std::optional<DataType> data;
    Place place;

    bool isPointer() const { return (resolvedType.isEmpty() ? type : resolvedType).endsWith('*'); }
    bool isImage() const { return resolvedType.startsWith("image"); }
    bool isSampler() const { return resolvedType == "sampler_t"; }
    KILN_WIRE(name, type, resolvedType, address, access, qualifiers, origin, size, data, place)
};

struct Kernel {
    QString name;
    QString attributes;
    qint64 workGroupSize = 0;
    qint64 preferredMultiple = 0;
    QList<qint64> requiredWorkGroupSize; ///< Three numbers, or none.
    qint64 localMemory = 0;
    qint64 privateMemory = 0;
    QList<Argument> arguments;
    Place place;
    KILN_WIRE(name, attributes, workGroupSize, preferredMultiple, requiredWorkGroupSize, localMemory, privateMemory,
              arguments, place)
};

/// The words of OpenCL C, which are also those of the JSON output: "global", "read_only", "driver".
QString keyOf(AddressSpace address);
QString keyOf(Access access);
QString keyOf(Origin origin);

} // namespace kiln
