#pragma once

#include "core/profile/profiler.h"
#include "ui/workspace/runs.h"

#include <QPointer>
#include <QTextBlock>

namespace kiln::ui {

/// A program's latest profile of its chosen launch, with its lines pinned to the open documents through later edits.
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
    /// The text has been edited since.
    bool isOutdated() const;
    /// Other options or another launch are chosen now.
    bool isOfOtherSetUp() const;

    /// By the number that their block has now. One that has been edited is left out.
    QHash<int, const LineProfile *> linesIn(Document &document);
    /// Where a place of the profiled text has moved to.
    Place presentPlaceOf(const Place &place);

signals:
    void changed();

private:
    struct Pin {
        const LineProfile *line;
        QTextCursor cursor;
        QString text;
    };

    explicit Profiling(Program &program);
    QFuture<void> run(Device simulator, ProfileOptions options, Place cursor, std::stop_token stop);
    void take(std::shared_ptr<const Profile> profile);
    QList<Pin> pinsIn(Document &document);

    Program &m_program;
    Runner m_runner;
    std::stop_source m_stop;
    std::shared_ptr<const Profile> m_profile;
    Revision m_revision = 0;
    RunSetUp m_setUp;
    QHash<const Document *, QList<Pin>> m_pins;
    bool m_hasFindings = false;
};

} // namespace kiln::ui
