#pragma once

#include "core/base/latest.h"
#include "ui/shell/shell.h"

class QTextBrowser;

namespace kiln::ui {

class LogView;

/// How the run went on each device, beside what its kernel printed.
class OutputPanel : public QWidget {
    Q_OBJECT
public:
    explicit OutputPanel(const Shell &shell);

    QFuture<void> savePrinted();

signals:
    void bufferChosen(qsizetype run, const QString &name);
    // For the debugger.
    void findingChosen(const kiln::Diagnostic &finding);
    void mismatchChosen(const QString &name, qint64 index);

private:
    const Runs &runs() const { return m_shell.program().runs(); }
    void showReport();
    QString reportOf(qsizetype run) const;
    QFuture<void> showPrinted();
    void follow(const QUrl &link);
    void changeEvent(QEvent *event) override;

    const Shell &m_shell;
    bool m_saysOutdated = false;
    QTextBrowser *m_report;
    LogView *m_printed;
    Latest m_latest;
};

} // namespace kiln::ui
