// What a recording has to say of itself, apart from its projects.
#pragma once

#include "core/record/recording.h"

namespace kiln {

/// What was asked for and is not in the spool, and why.
QStringList notesOnLosses(const Spool &spool, const ApplicationRequest &request);

/// After the end: where the choice of kernels and launches has matched nothing, or a launch that never came to be.
QStringList notesOnChoice(const Spool &spool, const ApplicationRequest &request);

struct HandBackEffect {
    bool wasUsed = false;
    QStringList notes;
};

HandBackEffect effectOfHandBack(const Spool &spool, const HandBack &handBack, const QList<RecordedKernel> &kernels);

} // namespace kiln
