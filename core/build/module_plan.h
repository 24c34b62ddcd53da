// The part of a plan that concerns C++ for OpenCL and SPIR-V.
#pragma once

#include "core/base/expected.h"
#include "core/build/plan.h"

namespace kiln {

/// Why the bytes of a .spv file, or others that begin as SPIR-V, are no module for the device; else empty.
QString whyNoModule(const QString &path, const QByteArray &bytes, const Device &device);

/// Whether the plan's device gets its program as one module.
bool goesThroughModule(const BuildPlan &plan);

/// For such a plan: has Clang read the sources as the editor does, and adds the notes. Fails if there is no way.
Expected<> planModule(BuildPlan &plan);

} // namespace kiln
