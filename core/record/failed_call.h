#pragma once

#include "core/record/conversion.h"

namespace kiln {

/// An OpenCL call of the application that returned an error.
struct FailedCall {
    QString call;
    int status = 0;
    qint64 count = 0;
    QString program; ///< Its id in the spool, if it concerns one.
    QString kernel;  ///< Empty unless the program is known to have it.
    QString cause;   ///< What Kiln knows beyond the error code, of the first time. It may be empty.
};

/// The cause is more exact once the program has a project.
FailedCall explainFailedCall(const SpooledFailure &failure, const RecordedProject &project);

} // namespace kiln
