// What a worker does for Oclgrind alone, all of which Oclgrind takes from the environment.
#pragma once

#include "core/protocol/observer_call.h"

#include <QtGlobal>

namespace kiln::opencl {

/// Call it once the driver is loaded, and before the first context is made. Oclgrind then reports to stderr, and loads
/// Kiln's plugin if that is there and was built for it.
void setUpOclgrind();

/// Null unless a context of Oclgrind's has loaded Kiln's plugin.
ObserveFunction *observeFunction();

/// While it lives, Oclgrind's builds keep the names of private variables. No context may be made meanwhile, since that
/// would start Oclgrind's own debugger.
class KeptVariableNames {
public:
    KeptVariableNames() { qputenv("OCLGRIND_INTERACTIVE", "1"); }
    ~KeptVariableNames() { qunsetenv("OCLGRIND_INTERACTIVE"); }
    Q_DISABLE_COPY_MOVE(KeptVariableNames)
};

} // namespace kiln::opencl
