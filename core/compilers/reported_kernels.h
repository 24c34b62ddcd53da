// What the vendors' compilers print about each kernel. Any text is taken, and what it lacks stays unknown.
#pragma once

#include "core/model/resources.h"
#include "core/targets/chips.h"

class QRegularExpression;

namespace kiln {

struct ReportedKernel {
    KernelResources figures; ///< With its name.
    qsizetype argumentCount = 0;
    QList<qint64> requiredSize;
};

QList<ReportedKernel> kernelsInAmdAssembly(const Chip &chip, const QString &assembly);

/// `info` is the binary's section .ze_info. Only ocloc's `log` tells of spills.
QList<ReportedKernel> kernelsInZeInfo(const Chip &chip, const QString &info, const QString &log);

/// `log` is that of ptxas --verbose, or empty. `ir` is as for requiredSizeIn().
QList<ReportedKernel> kernelsInPtx(const Chip &chip, const QString &ptx, const QString &ir, const QString &log);

/// Captures a kernel's name and its parameters.
const QRegularExpression &entryOfPtx();

/// A kernel's reqd_work_group_size in LLVM IR; nothing if it has none.
QList<qint64> requiredSizeIn(const QString &ir, const QString &kernel);

} // namespace kiln
