#pragma once

#include "core/model/run.h"

namespace kiln::debug {

/// Whether Oclgrind reported this in that run, about a step that a record can show.
inline bool isFindingOf(const RunResult &run, const Diagnostic &diagnostic)
{
    const bool hasStep = diagnostic.place.line > 0 && diagnostic.item.size() == 3;
    return hasStep && run.findings > 0 && !run.wasRefused &&
           std::ranges::any_of(run.diagnostics, [&](const Diagnostic &each) {
               return each.place == diagnostic.place && each.message == diagnostic.message;
           });
}

} // namespace kiln::debug
