#pragma once

#include "core/profile/profiler.h"
#include "ui/workspace/built_text.h"
#include "ui/workspace/moved_lines.h"
#include "ui/workspace/runs.h"

namespace kiln::ui {

/// A program's latest profile of its chosen launch, whose lines follow later edits.
class Profiling : public QObject {
    Q_OBJECT
public:
    /// Made at the first call. It is the program's child.
    static Profiling &of(Program &program);
    ~Profiling() override { m_stop.request_stop(); }

    /// Stops the one under way. The last profile stays until there is a new one. It fails if none can be begun, and is
    /// false if it was cancelled. The kernel at `cursor` gets a launch if the program has none.
    QFuture<Expected<bool>> start(ProfileOptions options, Place cursor);
    void close();

    const std::shared_ptr<const Profile> &profile() const { return m_profile; }
    /// The text is another now.
    bool isOutdated() const;
    /// Other options or another launch are chosen now.
    bool isOfOtherSetUp() const;

    /// By the number that they have now, from 1. One that has been edited is left out.
    QHash<int, const LineProfile *> linesIn(const Document &document);
    /// Where a place of the profiled text has moved to.
    Place presentPlaceOf(const Place &place);

signals:
    /// Another profile or none, or a change to what it was made from.
    void changed();

private:
    explicit Profiling(Program &program);
    QFuture<void> run(Device simulator, ProfileOptions options, Place cursor, std::stop_token stop);
    void take(std::shared_ptr<const Profile> profile);
    const MovedLines &editsOf(const Document &document);

    Program &m_program;
    Runner m_runner;
    std::stop_source m_stop;
    std::shared_ptr<const Profile> m_profile;
    BuiltText m_text;
    RunSetUp m_setUp;
    QHash<QString, std::pair<Revision, MovedLines>> m_edits; ///< By file, as of that edit.
    bool m_hasFindings = false;                              ///< Those in Problems are its own.
};

} // namespace kiln::ui
