#pragma once

#include "ui/debug/debugging.h"
#include "ui/shell/shell.h"

namespace kiln::ui {

/// What the debugger's views share: the breakpoints, and the debugging of the program in front, whose signals it
/// relays.
class DebugFront : public QObject {
    Q_OBJECT
public:
    explicit DebugFront(const Shell &shell);

    const Shell &shell() const { return m_shell; }
    Breakpoints &breakpoints() { return m_breakpoints; }
    Debugging &debugging() const { return *m_debugging; }

    /// Adds what the window knows to the order.
    void start(DebugOrder order);

signals:
    void changed();
    void moved();
    void recorded();

private:
    void followProgram();
    QFuture<void> showPlace();
    void showRefusal(const QString &reason);
    void withdrawRefusal();

    const Shell &m_shell;
    Breakpoints m_breakpoints;
    QPointer<Debugging> m_debugging;
    QString m_refusal;
};

} // namespace kiln::ui
