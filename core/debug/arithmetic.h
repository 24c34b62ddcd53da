// OpenCL C's operators, on scalars and lane by lane. What is computed from an unknown value is unknown in the same way.
#pragma once

#include "core/debug/operand.h"

namespace kiln::debug {

/// A scalar, or a vector if there are several lanes.
struct Numbers {
    Scalar scalar = Scalar::Int;
    QList<Datum> lanes;

    Operand operand() const { return {.type = numericType(scalar, lanes.size()), .lanes = lanes}; }
};

tl::unexpected<QString> cannotCombine(const QString &sign, const Type &left, const Type &right);

Numbers converted(Numbers numbers, Scalar scalar);
/// The type in which a binary operator computes with two scalars.
Scalar commonScalarOf(Scalar first, Scalar second);

/// One of + - ! ~
Expected<Numbers> applyUnary(const QString &sign, Numbers numbers);
/// && and || look at both sides.
Expected<Numbers> applyBinary(const QString &sign, Numbers left, Numbers right);
/// Such as isnan() and min(). Nothing for a name that is none of these, or for the wrong number of arguments.
std::optional<Expected<Numbers>> applyFunction(const QString &name, const QList<Numbers> &arguments);

/// The lanes of a vector that a name such as "xy", "s0f" or "hi" chooses, if it has them all.
std::optional<QList<qint64>> swizzleOf(const QString &name, qint64 laneCount);

} // namespace kiln::debug
