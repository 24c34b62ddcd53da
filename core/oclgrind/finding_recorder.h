#pragma once

#include "core/oclgrind/oclgrind.h"

namespace kiln::simulator {

/// It finds no fault of its own: it hears those of Oclgrind's checks, while the work-item still stands at the
/// instruction, and adds the element that an address means. Some of those checks are always on, and so is this.
std::unique_ptr<oclgrind::Plugin> makeFindingRecorder(const oclgrind::Context *context);

} // namespace kiln::simulator
