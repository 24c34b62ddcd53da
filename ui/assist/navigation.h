#pragma once

#include "ui/assist/live_check.h"
#include "ui/assist/open_codebase.h"

namespace kiln::ui {

/// Go to Definition, and Back and Forward over every jump, such as those from a problem or a search.
class Navigation : public QObject {
    Q_OBJECT
public:
    Navigation(const Shell &shell, LiveCheck &check, OpenCodebase &codebase);

    QFuture<void> goToDefinition();

private:
    /// The cursor follows edits while its file is open, and the place serves after that.
    struct Stop {
        Place place;
        QTextCursor cursor;
    };

    void remember();
    QFuture<void> travel(QList<Stop> *from, QList<Stop> *to);
    void enableActions();

    const Shell &m_shell;
    LiveCheck &m_check;
    OpenCodebase &m_codebase;
    QList<Stop> m_back;
    QList<Stop> m_forward;
    QList<Stop> *m_leavingTo = nullptr; ///< Set while Back or Forward is under way.
    QAction *m_goBack;
    QAction *m_goForward;
};

/// A few words at the cursor, for a command that found nothing to do.
void tellAtCursor(CodeEditor &editor, const QString &text);

} // namespace kiln::ui
