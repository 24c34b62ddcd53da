#pragma once

#include "ui/record/recorder.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QTextBrowser;
class QToolButton;

namespace kiln::ui {

class ApplicationOutput;
class ItemView;
class KernelCostsModel;

struct RecordActions {
    QAction *record = nullptr;
    QAction *handBack = nullptr;
    QAction *stop = nullptr;
};

/// The tab of a recording: its kernels, the application's output, the failed calls and the projects.
class RecordingPanel : public QWidget {
    Q_OBJECT
public:
    RecordingPanel(const Shell &shell, Recorder &recorder, const RecordActions &actions);

protected:
    void changeEvent(QEvent *event) override;

private:
    QTextBrowser *addReport(const QString &name);
    void showAll();
    void showKernels();
    void showNotes();
    void showReport(QTextBrowser *report, const QString &html, const QString &title, qsizetype count);
    QString statusText() const;
    void openKernelAt(const QModelIndex &index);

    const Shell &m_shell;
    Recorder &m_recorder;
    KernelCostsModel *m_model;
    QLabel *m_status;
    QToolButton *m_stop;
    QToolButton *m_record;
    QToolButton *m_handBack;
    NoticeBar *m_notices;
    ItemView *m_kernels;
    QTabWidget *m_details;
    ApplicationOutput *m_output;
    QTextBrowser *m_failures;
    QTextBrowser *m_projects;
    QHash<const QTextBrowser *, QString> m_shownHtml;
    QString m_shownNotice;
    Recorder::State m_shownState = Recorder::State::Idle;
};

} // namespace kiln::ui
