#include "core/diagnostics/problems.h"

#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace kiln {
namespace {

QString plainWording(QString message)
{
    static const QRegularExpression dialect(
        R"( \[-W[^\]]*\]$|; did you mean .*| \(aka '[^']*'\)| ?__private ?| ?__generic ?)");
    return message.remove(dialect);
}

QString problemIdentity(const Diagnostic &diagnostic)
{
    const Place &place = diagnostic.place;
    QString gist = plainWording(diagnostic.message);
    if (place.column > 0 && gist.count('\'') >= 2)
        gist = gist.section('\'', 1, 1);
    return subst("%1:%2:%3:%4:%5", place.file, place.line, place.column, int(diagnostic.severity), gist);
}

void joinProblem(Problem &problem, const QString &reporter, const Diagnostic &diagnostic)
{
    Diagnostic &shown = problem.diagnostic;
    problem.reporters << reporter;
    if (plainWording(diagnostic.message) != plainWording(shown.message))
        problem.notes << Diagnostic{Severity::Note, diagnostic.place, reporter + ": " + diagnostic.message};
    if (shown.hint.isEmpty())
        shown.hint = diagnostic.hint;
    if (shown.missingHeader.isEmpty())
        shown.missingHeader = diagnostic.missingHeader;
    if (shown.fix.isEmpty())
        shown.fix = diagnostic.fix;
}

} // namespace

QList<Problem> mergeProblems(const QList<DiagnosticReport> &reports)
{
    QList<Problem> problems;
    QHash<std::pair<QString, int>, qsizetype> rows;
    for (const DiagnosticReport &report : reports) {
        QHash<QString, int> occurrences; // two problems of one reporter are never one row
        qsizetype row = -1;
        qsizetype othersNotes = 0;
        for (const Diagnostic &diagnostic : report.diagnostics) {
            if (diagnostic.severity == Severity::Note && row >= 0) {
                QList<Diagnostic> &notes = problems[row].notes;
                const auto isSame = [&](const Diagnostic &note) {
                    return note.place == diagnostic.place && diagnostic.place.line > 0;
                };
                if (std::none_of(notes.begin(), notes.begin() + othersNotes, isSame))
                    notes << diagnostic;
                continue;
            }
            const QString identity = problemIdentity(diagnostic);
            const std::pair key(identity, occurrences[identity]++);
            row = rows.value(key, problems.size());
            rows.insert(key, row);
            othersNotes = problems.value(row).notes.size();
            if (row == problems.size())
                problems << Problem{diagnostic, {report.reporter}};
            else
                joinProblem(problems[row], report.reporter, diagnostic);
        }
    }
    return problems;
}

} // namespace kiln
