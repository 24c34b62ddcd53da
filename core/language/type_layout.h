#pragma once

#include "core/base/expected.h"
#include "core/language/cursors.h"
#include "core/model/data_type.h"

namespace kiln::language {

/// The type under its typedefs. Its own qualifiers are lost, but what it is made of keeps its names.
CXType desugared(CXType type);

/// Whether an error in the source has left Clang with a stand-in for the type, most often "int".
bool isBroken(CXType type);

/// As clGetKernelArgInfo would spell it: no qualifiers or address spaces, and "uint" for "unsigned int".
QString plainSpelling(CXType type);

/// Empty for a type that holds no data, such as an image or an incomplete struct. Fails past the limits of a layout.
Expected<std::optional<DataType>> layoutOf(CXType type);

} // namespace kiln::language
