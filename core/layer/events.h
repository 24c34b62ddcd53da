#pragma once

#include "core/layer/driver.h"

namespace kiln::layer {

/// Whether some command may be waiting for the application to call clSetUserEventStatus.
bool hasOpenUserEvents();
/// Whether it has ever given one an error, which cancels the commands that wait for it.
bool hasCancelledCommands();

/// Returns a reference to `last` for the application, which will report the type and the times of `kernel`.
cl_event standIn(cl_event last, cl_event kernel);

void hookEvents(cl_icd_dispatch &hooks);

} // namespace kiln::layer
