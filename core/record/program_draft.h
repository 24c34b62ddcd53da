#pragma once

#include "core/import/captured_project.h"
#include "core/record/recorded_from.h"

namespace kiln {

class ApplicationFiles;

/// The project of a recorded program, before it has launches or a place.
struct ProgramDraft {
    QString name;
    Project project; ///< Its paths lead to `files`, as if those lay in its folder.
    OutputFiles files;
    RecordedFrom from;
};

// These read files: call them off the UI thread. A failure says why there can be no project.

Expected<ProgramDraft> draftOfProgram(const Spool &spool, const QString &program, ApplicationFiles &applicationFiles);

/// For a program in whose place the application got `edit`.
Expected<ProgramDraft> draftOfReplacement(const Spool &spool, const QString &program, const BuildRequest &edit);

/// The driver's log of the application's own build.
QString recordedLog(const Spool &spool, const SpooledOutcome &outcome);

} // namespace kiln
