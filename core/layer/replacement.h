#pragma once

#include "core/layer/build_record.h"

namespace kiln::layer {

/// The user's edit of one of the application's programs.
struct Replacement {
    HeldProgram program; ///< Null if it did not build.
    BuildOutcome outcome;
};

/// Builds what the spool has for that key, if anything, for the call's devices.
std::optional<Replacement> buildReplacement(const std::string &key, const BuildCall &call);

Replacement linkReplacement(const std::vector<cl_program> &inputs, const std::string &options, const BuildCall &call);

} // namespace kiln::layer
