#pragma once

#include "core/assist/assistant.h"
#include "ui/shell/shell.h"

namespace kiln::ui {

/// Checks the program in front after each pause in typing: with libclang and, after a longer one, on the ticked
/// devices. With the preference off it reports no problems, but still reads the text for the outline and to dim
/// inactive code.
class LiveCheck : public QObject {
    Q_OBJECT
public:
    explicit LiveCheck(const Shell &shell);

    Assistant &assistant() { return m_assistant; }
    /// The program as the first ticked device sees it.
    BuildRequest request() const;
    /// The file in the current tab, if that is OpenCL C.
    QString viewedFile() const;

    /// The newest one, which may be of an older text.
    const Analysis &analysis() const { return m_analysis; }
    bool isCurrent() const { return m_revision == m_shell.program().revision(); }
    QFuture<void> checkNow();

signals:
    void analysed();

private:
    void waitForPause();
    void checkOnDevices();
    void report(const Expected<Analysis> &analysis);
    void dimInactiveCode();

    const Shell &m_shell;
    Assistant m_assistant;
    QTimer m_pause; ///< As long as the last check took, within bounds.
    QTimer m_devicePause;
    Analysis m_analysis;
    Revision m_revision = 0;
    QString m_trouble; ///< What the user was last told is off.
};

} // namespace kiln::ui
