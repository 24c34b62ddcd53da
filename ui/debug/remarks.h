// What the debugger has to say, in whole sentences.
#pragma once

#include "ui/debug/debug_front.h"
#include "ui/debug/remark_label.h"

namespace kiln::ui {

/// How the user came here, and what is wrong with the line.
QList<Remark> remarksOnMoment(Debugging &debugging);

/// Who runs the line, and where they go on.
QString sentenceOn(const debug::Branching &branching, const debug::Record &record);

/// What the record is, what it lacks, and where it is not to be trusted.
QList<Remark> remarksOnRecord(DebugFront &front);

} // namespace kiln::ui
