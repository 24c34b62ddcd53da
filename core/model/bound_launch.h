// A launch once it is bound to a kernel: plain numbers and bytes that name no file and no macro. This is what a worker
// executes, and what a host program is generated from.
#pragma once

#include "core/model/buffer.h"
#include "core/model/kernel.h"

#include <QMap>

namespace kiln {

/// A recipe for contents, so that they are made where they are needed. core/data/fill.h defines the result.
struct Fill {
    enum class Kind { Zero, Ramp, Random, Constant };

    Kind kind = Kind::Zero;
    // Numbers as text, which is exact for every type. An empty bound is the default one.
    QString value;
    QString min;
    QString max;
    quint64 seed = 0;
    bool isUninitialized = false; ///< Its zeros are only there to make runs repeatable. Check takes them for unwritten.
    KILN_WIRE(kind, value, min, max, seed, isUninitialized)
};

/// A number passes if |found - expected| <= absolute + relative * |expected|, or if it is a floating one and at
/// most `ulp` representable values away.
struct Tolerance {
    double absolute = 0;
    double relative = 0;
    double ulp = 0;
};

struct BoundArgument {
    enum class Kind { Value, Buffer, Image, Local, Sampler, Null, Same };

    Kind kind = Kind::Value;
    QString name;
    DataType type;                     ///< Of the value, or of one element or pixel.
    QList<qint64> shape;               ///< In elements, width first.
    bool isOutput = false;             ///< The signature lets the kernel write it.
    Access access = Access::ReadWrite; ///< The flags of a buffer.

    // The value, or what the memory starts with: `bytes` if there are any, else what an earlier step left, else `fill`.
    QByteArray bytes;
    int fromStep = -1;
    int fromArgument = -1;
    Fill fill;

    int sameAs = -1; ///< Of the kind Same: the argument whose memory is passed once more.

    QString imageType; ///< Such as "image2d_t".
    ImageFormat format;
    Sampler sampler;

    QByteArray expected; ///< Empty, or of byteSize(). It stays with the caller.

    bool isMemory() const { return kind == Kind::Buffer || kind == Kind::Image; }
    qint64 count() const { return productOf(shape); }
    qint64 byteSize() const { return productOf({count(), type.size}); }
    Buffer holding(const QByteArray &contents) const
    {
        return {name, type, shape, kind == Kind::Image ? std::optional(format) : std::nullopt, contents};
    }
    KILN_WIRE(kind, name, type, shape, isOutput, access, bytes, fromStep, fromArgument, fill, sameAs, imageType, format,
              sampler)
};

struct BoundLaunch {
    QString name;
    QString kernel;
    QList<qint64> global;
    QList<qint64> local;            ///< Empty where the driver chooses.
    QList<qint64> offset;           ///< Empty for none.
    QList<BoundArgument> arguments; ///< In the kernel's order.

    // These stay with the caller.
    Tolerance tolerance;
    std::optional<int> repeat;
    int warmUps = 1;
    qint64 bytesMoved = 0; ///< By one execution, if the user has said.

    /// The indices of the arguments, with those that repeat another's memory after the rest.
    QList<int> settingOrder() const;
    KILN_WIRE(name, kernel, global, local, offset, arguments)
};

/// A launch that runs apart, to give what another is expected to leave.
struct ReferenceLaunch {
    QList<BoundLaunch> steps;
    QMap<int, int> expectedOf; ///< For arguments of that other launch, the argument of the last step.
};

/// A launch, after the ones that it takes buffers from.
struct LaunchPlan {
    QList<BoundLaunch> steps;
    QList<ReferenceLaunch> references;
    QStringList warnings;
    QString refusal; ///< Set if a file was too large for the device. It was not read, so the plan must not be used.

    /// The one that was asked for: it alone is timed, read back and held against `expect`.
    BoundLaunch &launch() { return steps.last(); }
    const BoundLaunch &launch() const { return steps.last(); }
};

/// What the argument's value looks like in a launch. A buffer may also be Null, and any memory Same.
BoundArgument::Kind kindOf(const Argument &argument);

/// Whether the signature lets the kernel write the buffer or image.
bool isWritable(const Argument &argument);

} // namespace kiln
