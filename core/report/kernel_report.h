// Kernels and their arguments, for scripts and for people.
#pragma once

#include "core/model/kernel.h"
#include "core/model/resources.h"

#include <QJsonObject>

namespace kiln {

QJsonObject toJson(const Kernel &kernel);

/// As in the source: "global const float* restrict in".
QString declarationOf(const Argument &argument);

/// Its size, alignment and padding, in one line.
QString summaryOfLayout(const DataType &record);

/// Its work-group sizes and its memory, in one line.
QString describeResources(const Kernel &kernel);

/// Its signature, resources and types, in lines that end in a newline.
QString describeKernel(const Kernel &kernel, const QList<KernelResources> &ofTarget = {});

} // namespace kiln
