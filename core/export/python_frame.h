#pragma once

#include <QString>

namespace kiln {

/// What every main.py has, with gaps for: %1 the kernel's name, %2 the sources, %3 build_program(), %4 the structs and
/// %5 the launches.
QString pythonFrame();

} // namespace kiln
