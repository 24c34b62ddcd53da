// Kernels and their arguments, for scripts and for people.
#pragma once

#include "core/model/kernel.h"

#include <QJsonObject>

namespace kiln {

QJsonObject toJson(const Kernel &kernel);

/// As in the source: "global const float* restrict in".
QString declarationOf(const Argument &argument);

/// Its signature and resources, in lines that end in a newline.
QString describeKernel(const Kernel &kernel);

} // namespace kiln
