#pragma once

#include "core/base/latest.h"
#include "ui/log/log_view.h"
#include "ui/shell/shell.h"

class QComboBox;

namespace kiln::ui {

/// One device's program: its log, and what the driver reports of it.
class LogPanel : public QWidget {
    Q_OBJECT
public:
    explicit LogPanel(const Shell &shell);

    /// For the device that is shown. Asks for the file.
    QFuture<void> saveBinary();

private:
    void listDevices();
    QFuture<void> showResult();
    void showProgram(const BuildResult &result);
    QFuture<BuildResult> fetchBinary(Device device);
    std::optional<BuildResult> shownResult() const;

    const Shell &m_shell;
    QComboBox *m_device;
    QLabel *m_program;
    LogView *m_log;
    QString m_chosenDevice; ///< By the user. Until then the first is shown, whichever answers first.
    Latest m_latest;
};

} // namespace kiln::ui
