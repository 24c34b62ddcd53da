// The folders of a recording's projects. Nothing that is there is ever replaced. Call these off the UI thread.
#pragma once

#include "core/record/program_draft.h"

namespace kiln {

struct PlacedProject {
    QString path;
    QString keptEarlier; ///< A project of the same program that has other contents, and stays as it is.
};

/// Into `output`/NAME, with a number after the name if something else lies there. An equal project is used again.
Expected<PlacedProject> placeProject(const ProgramDraft &draft, const QString &output);

/// Gives a placed project the launches, data files, signatures and notes that it lacks. The user's edits stay.
Expected<> extendProject(const ProgramDraft &draft, const QString &path);

} // namespace kiln
