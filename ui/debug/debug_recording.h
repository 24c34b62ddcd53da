#pragma once

#include "core/debug/cause.h"
#include "ui/debug/breakpoints.h"
#include "ui/debug/visit.h"
#include "ui/workspace/built_text.h"
#include "ui/workspace/moved_lines.h"
#include "ui/workspace/runs.h"

namespace kiln::ui {

/// A record, with what it was made from. It never changes.
struct DebugRecording {
    debug::Record record;
    RunResult run;
    BuiltText text;
    RunSetUp setUp;
    QHash<QString, QStringList> lines; ///< For each file that has code: the trimmedLinesOf() its text.

    QString lineAt(const Place &place) const { return lines.value(place.file).value(place.line - 1); }
    /// At the lines that they have in that text.
    QList<debug::Breakpoint> place(const Breakpoints &breakpoints) const;
};

/// What to record, and where to stop first. With no `finding` and no `symptom`, that is at the `bookmark`, or else at
/// the first breakpoint.
struct DebugOrder {
    Place cursor;               ///< The kernel there gets a launch if the program has none.
    bool stopsAtCursor = false; ///< As if it had a breakpoint.
    debug::Id item{};
    bool withEarlierGroups = false;
    bool uninitialized = false;
    std::optional<debug::Bookmark> bookmark;
    std::optional<Diagnostic> finding;
    std::optional<debug::Symptom> symptom;
};

/// Carries out one order for a program's chosen launch, as an activity that can be cancelled.
class DebugRecorder : public QObject {
    Q_OBJECT
public:
    struct Outcome {
        std::shared_ptr<const DebugRecording> recording;
        Visit first;
    };

    DebugRecorder(Program &program, const Breakpoints &breakpoints);

    /// The failure is empty if the user has cancelled.
    QFuture<Expected<Outcome>> record(DebugOrder order, std::stop_source stop);

private:
    QFuture<Expected<debug::DebugRequest>> prepare(DebugOrder order, std::stop_token stop);

    Program &m_program;
    const Breakpoints &m_breakpoints;
    Runner m_runner;
};

} // namespace kiln::ui
