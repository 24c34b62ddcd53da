#pragma once

#include "core/diagnostics/problems.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

/// The problems of the newest text that anyone has checked. It feeds the list, and the marks in the documents.
class ProblemList : public QObject {
    Q_OBJECT
public:
    explicit ProblemList(Workspace &workspace);

    /// Replaces what `source` (such as a device's id) said before. A report of a newer revision retires all older
    /// ones, and one of an older revision is ignored. Documents that were edited since `revision` get no marks.
    void report(const QString &source, const DiagnosticReport &report, Revision revision);
    void withdraw(const QString &source) { report(source, {}, m_revision); }

    const QList<Problem> &problems() const { return m_problems; }
    /// Whether anything has been checked since the project was opened.
    bool hasReports() const { return !m_reports.isEmpty(); }
    /// Whether problems() covers every report. They are merged on the thread pool.
    bool isSettled() const { return m_merged == m_merges; }

signals:
    void changed();

private:
    QFuture<void> merge();
    void mark(Document *document);

    Workspace &m_workspace;
    QMap<QString, DiagnosticReport> m_reports;
    Revision m_revision = 0;
    quint64 m_merges = 0;
    quint64 m_merged = 0;
    QList<Problem> m_problems;
    Revision m_problemsRevision = 0;
};

} // namespace kiln::ui
