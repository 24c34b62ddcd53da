#include "ui/workspace/problem_list.h"

namespace kiln::ui {

ProblemList::ProblemList(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace.documents(), &Documents::opened, this, &ProblemList::mark);
    connect(&workspace, &Workspace::projectReplaced, this, [this] {
        m_reports.clear();
        m_revision = m_workspace.revision() + 1;
        merge();
    });
}

void ProblemList::report(const QString &source, const DiagnosticReport &report, Revision revision)
{
    if (revision < m_revision)
        return;
    if (std::exchange(m_revision, revision) < revision)
        m_reports.clear();
    m_reports[source] = report;
    merge();
}

QFuture<void> ProblemList::merge()
{
    const quint64 ticket = ++m_merges;
    const auto work = [reports = m_reports.values()] { return mergeProblems(reports); };
    const QList<Problem> merged = co_await inBackground(work);
    if (ticket != m_merges)
        co_return;
    m_merged = ticket;
    m_problems = merged;
    m_problemsRevision = m_revision;
    for (Document *document : m_workspace.documents().all())
        mark(document);
    emit changed();
}

void ProblemList::mark(Document *document)
{
    if (document->lastEdit > m_problemsRevision)
        return;
    QList<Diagnostic> own;
    for (const Problem &problem : std::as_const(m_problems)) {
        if (problem.diagnostic.place.line > 0 && problem.diagnostic.place.file == document->path())
            own << problem.diagnostic;
    }
    document->setMarks(own);
}

} // namespace kiln::ui
