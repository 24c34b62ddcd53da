// Hardly any driver compiles C++ for OpenCL. So Kiln makes one module of such a program, as its host program would have
// to, and hands that to the driver. A program with SPIR-V among its sources takes the same way.
#pragma once

#include "core/protocol/build_job.h"

namespace kiln {

enum class ModuleFormat { None, SpirV, Spir };

/// What the device's driver loads. Of the targets only Intel's has a need of it: the others' compiler is Clang itself.
ModuleFormat moduleFormatOf(const Device &device);

bool hasCppSource(const BuildJob &job);
bool hasSpirVSource(const BuildJob &job);

/// Whether the program is one SPIR-V file, which a driver that takes SPIR-V gets untouched.
bool isLoneSpirV(const BuildJob &job);

/// Of the options of the job's first source and of its link, those that still mean something to the driver.
QString optionsForModule(const BuildJob &job, ModuleFormat format);

/// Runs in a worker. The module is the outcome's binary. The options of each source must name the device's
/// architecture and extensions. `newestSpirV` is a version such as "1.2".
BuildOutcome makeModule(BuildJob job, ModuleFormat format, const QString &newestSpirV,
                        const std::function<void(const Stage &)> &onStage);

/// Whether makeModule() has announced this stage, so that Clang's programs are at work and no driver is.
bool isStageOfModule(const Stage &announced);

} // namespace kiln
