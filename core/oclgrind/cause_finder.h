#pragma once

#include "core/oclgrind/observer.h"

#include <memory>

namespace kiln::simulator {

/// The observer "cause" of core/protocol/debug_record.h.
std::unique_ptr<Observer> makeCauseFinder(const ObserverCall &call);

} // namespace kiln::simulator
