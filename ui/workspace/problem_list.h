#pragma once

#include "core/base/latest.h"
#include "core/diagnostics/problems.h"
#include "ui/workspace/built_text.h"

#include <QMap>

namespace kiln::ui {

class Program;

/// A program's problems, in the newest text that anyone has checked. It feeds the list, and the marks in the documents.
class ProblemList : public QObject {
    Q_OBJECT

public:
    explicit ProblemList(Program &program);

    /// Replaces what `source` (such as a device's id) said before. A report of a newer revision retires all older
    /// ones, and one of an older revision is ignored. Documents that were edited since `revision` get no marks.
    void report(const QString &source, const DiagnosticReport &report, Revision revision);
    void withdraw(const QString &source);

    /// What a run has found. No build can tell whether that is mended, so it stays, and says when it is out of date.
    void addFindings(const DiagnosticReport &report, const BuiltText &text);
    void clearFindings();

    const QList<Problem> &problems() const { return m_problems; }
    /// By source, and the revision that they are of.
    const QMap<QString, DiagnosticReport> &reports() const { return m_reports; }
    Revision revision() const { return m_revision; }
    /// Who has looked at the program, and whether it has changed since. An empty list of problems means no more.
    QStringList reporters() const;
    bool isOutdated() const;
    /// Whether problems() covers every report. They are merged on the thread pool.
    bool isSettled() const { return m_isSettled; }

    void mark(Document *document) const;

signals:
    void changed();

private:
    QFuture<void> merge();
    bool areFindingsOutdated() const;

    Program &m_program;
    QMap<QString, DiagnosticReport> m_reports;
    Revision m_revision = 0;
    QList<DiagnosticReport> m_findings;
    BuiltText m_findingsText;
    bool m_findingsAreOutdated = false;

    Latest m_merges;
    bool m_isSettled = true;
    QList<Problem> m_problems; ///< Those that are out of date come last.
    qsizetype m_upToDate = 0;
    Revision m_problemsRevision = 0;
};

} // namespace kiln::ui
