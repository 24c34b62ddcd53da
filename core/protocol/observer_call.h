// How a worker hands one launch to an observer in Kiln's plugin for Oclgrind. The plugin has no Qt, so neither has
// this.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace kiln {

struct ObserverCall {
    std::string_view observer;
    std::string_view request;
    std::function<void()> launch;                            ///< Runs the kernel, and returns when it has ended.
    std::function<void(int64_t done, int64_t all)> progress; ///< During the launch, from one thread at a time.
    std::function<void(std::string_view piece)> answer;      ///< After the launch, once for each piece.
};

/// False, with nothing launched, if the plugin has no such observer.
using ObserveFunction = bool(const ObserverCall &call);
constexpr auto observeFunctionName = "kilnObserve";

} // namespace kiln
