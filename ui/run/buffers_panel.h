#pragma once

#include "ui/buffers/buffer_viewer.h"
#include "ui/run/runs.h"

namespace kiln::ui {

/// The buffers of the latest run on one device, held against what the launch expects.
class BuffersPanel : public BufferViewer {
    Q_OBJECT
public:
    BuffersPanel(Workspace &workspace, Launches &launches, Runs &runs);

    void showRun(qsizetype run, const QString &preferred = {});

    /// Saves the shown buffer beside the project, and makes it the launch's `expect`.
    QFuture<void> keepAsExpected();

private:
    void listRuns();

    Workspace &m_workspace;
    Launches &m_launches;
    Runs &m_runs;
    QComboBox *m_device;
    QString m_shownDevice;
    QString m_shownLaunch;
};

} // namespace kiln::ui
