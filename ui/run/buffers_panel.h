#pragma once

#include "ui/buffers/buffer_viewer.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

/// The buffers of the latest run on one device, held against what the launch expects.
class BuffersPanel : public BufferViewer {
    Q_OBJECT
public:
    explicit BuffersPanel(Workspace &workspace);

    void showRun(qsizetype run, const QString &preferred = {});
    /// An empty one while there is none.
    const RunResult &shownRun() const;

    /// Saves the shown buffer beside the project, and makes it the launch's `expect`.
    QFuture<void> keepAsExpected();

private:
    const Runs &runs() const { return m_workspace.program().runs(); }
    void listRuns();

    Workspace &m_workspace;
    QComboBox *m_device;
    QString m_shownDevice;
    QString m_shownLaunch;
};

} // namespace kiln::ui
