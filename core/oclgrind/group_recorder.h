#pragma once

#include "core/oclgrind/observer.h"

#include <memory>

namespace kiln::simulator {

/// The observer "record" of core/protocol/debug_record.h.
std::unique_ptr<Observer> makeGroupRecorder(const ObserverCall &call);

} // namespace kiln::simulator
