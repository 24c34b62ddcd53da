#pragma once

#include "core/oclgrind/observer.h"

namespace kiln::simulator {

/// Counts what each line does, as core/protocol/profile_counts.h describes it.
std::unique_ptr<Observer> makeProfiler(const ObserverCall &call);

} // namespace kiln::simulator
