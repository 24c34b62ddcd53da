#pragma once

#include "ui/record/record_setup.h"

class QWidget;

namespace kiln::ui {

/// Nothing if the user cancels. For a hand-back, `edit` names the project, and only the command is asked for.
std::optional<RecordSetup> askWhatToRecord(QWidget &parent, RecordSetup setup, const QString &edit = {});

} // namespace kiln::ui
