#pragma once

#include "ui/debug/debug_front.h"

namespace kiln::ui {

/// The ways from what is wrong to its cause: commands in the menu, buttons in Buffers and Problems, and links in
/// Output and Line Profile.
void offerCauses(DebugFront &front, QMenu *menu);

} // namespace kiln::ui
