// The lists of a recording as rich text. A link is "program:ID#KERNEL", where the kernel may be empty.
#pragma once

#include "core/record/recording.h"

namespace kiln::ui {

QString failedCallsHtml(const RecordingResult &result);
QString recordedProjectsHtml(const RecordingResult &result);

} // namespace kiln::ui
