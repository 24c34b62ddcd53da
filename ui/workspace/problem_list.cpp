#include "ui/workspace/problem_list.h"

#include "core/base/tr.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

ProblemList::ProblemList(Program &program) : m_program(program)
{
    connect(&program, &Program::inputsChanged, this, [this] {
        if (areFindingsOutdated() != m_findingsAreOutdated)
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

void ProblemList::withdraw(const QString &source)
{
    if (m_reports.remove(source) > 0)
        merge();
}

QStringList ProblemList::reporters() const
{
    QStringList names;
    for (const DiagnosticReport &report : m_reports)
        names << report.reporter;
    return names;
}

bool ProblemList::isOutdated() const
{
    return m_revision < m_program.revision();
}

void ProblemList::addFindings(const DiagnosticReport &report, const BuiltText &text)
{
    m_findings << report;
    m_findingsText = text;
    merge();
}

void ProblemList::clearFindings()
{
    if (!std::exchange(m_findings, {}).isEmpty())
        merge();
}

bool ProblemList::areFindingsOutdated() const
{
    const auto hasAny = [](const DiagnosticReport &report) { return !report.diagnostics.isEmpty(); };
    return std::ranges::any_of(m_findings, hasAny) && m_findingsText.isOutdatedIn(m_program);
}

QFuture<void> ProblemList::merge()
{
    const Latest::Turn turn = m_merges.begin();
    m_isSettled = false;
    m_findingsAreOutdated = areFindingsOutdated();
    QList<DiagnosticReport> current = m_reports.values();
    QList<DiagnosticReport> outdated;
    (m_findingsAreOutdated ? outdated : current) << m_findings;
    for (DiagnosticReport &report : outdated)
        report.reporter = subst(Tr::tr("%1, out of date"), report.reporter);

    const auto work = [current, outdated] { return std::pair(mergeProblems(current), mergeProblems(outdated)); };
    const std::pair<QList<Problem>, QList<Problem>> merged = co_await inBackground(work);
    if (!turn.isLatest())
        co_return;
    m_isSettled = true;
    m_problems = merged.first + merged.second;
    m_upToDate = merged.first.size();
    m_problemsRevision = m_revision;
    emit changed();
}

void ProblemList::mark(Document *document) const
{
    if (m_program.workspace().lastEditOf(document->path()) > m_problemsRevision && !m_reports.isEmpty())
        return;
    QList<Diagnostic> own;
    QList<Diagnostic> outdated;
    for (qsizetype index = 0; index < m_problems.size(); ++index) {
        const Diagnostic &diagnostic = m_problems[index].diagnostic;
        if (diagnostic.place.line > 0 && diagnostic.place.file == document->path())
            (index < m_upToDate ? own : outdated) << diagnostic;
    }
    document->setMarks(own, outdated);
}

} // namespace kiln::ui
