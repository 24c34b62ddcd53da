#include "core/diagnostics/problem_groups.h"

#include "core/base/files.h"

#include <QMap>

namespace kiln {
namespace {

bool passesFilter(const Problem &problem, const QString &program, const ProblemFilter &filter, const QStringList &words)
{
    const Diagnostic &diagnostic = problem.diagnostic;
    const auto isIn = [&](const QString &word) {
        return diagnostic.message.contains(word, Qt::CaseInsensitive) ||
               pathWithin(diagnostic.place.file, filter.folder).contains(word, Qt::CaseInsensitive) ||
               pathWithin(program, filter.folder).contains(word, Qt::CaseInsensitive);
    };
    return (filter.reporter.isEmpty() || problem.reporters.contains(filter.reporter)) &&
           filter.severity.value_or(diagnostic.severity) == diagnostic.severity && std::ranges::all_of(words, isIn);
}

QStringList groupKeysOf(const Problem &problem, const QString &program, const ProblemFilter &filter, Grouping grouping)
{
    switch (grouping) {
    case Grouping::Program:
        return {program};
    case Grouping::Reporter:
        return filter.reporter.isEmpty() ? problem.reporters : QStringList(filter.reporter);
    case Grouping::Severity:
        return {keyOf(problem.diagnostic.severity)};
    default:
        return {QString()};
    }
}

class GroupInTheMaking {
public:
    void add(const Problem &problem, const ProgramProblems &of)
    {
        const Diagnostic &diagnostic = problem.diagnostic;
        const Identity identity{{diagnostic.place.file, diagnostic.message},
                                {diagnostic.place.line, diagnostic.place.column}};
        const qsizetype row = m_rows.value(identity, -1);
        // Two problems of one program are never one row.
        if (row < 0 || m_problems[row].programs.last() == of.program) {
            m_rows[identity] = m_problems.size();
            m_problems << ListedProblem{problem, {of.program}, of.isOutdated};
            return;
        }
        ListedProblem &listed = m_problems[row];
        listed.programs << of.program;
        listed.isOutdated &= of.isOutdated;
        for (const QString &reporter : problem.reporters) {
            if (!listed.problem.reporters.contains(reporter))
                listed.problem.reporters << reporter;
        }
    }

    const QList<ListedProblem> &problems() const { return m_problems; }

private:
    using Identity = std::pair<std::pair<QString, QString>, std::pair<int, int>>;

    QList<ListedProblem> m_problems;
    QHash<Identity, qsizetype> m_rows;
};

} // namespace

qsizetype ProblemGroup::count(Severity severity) const
{
    return std::ranges::count(problems, severity,
                              [](const ListedProblem &each) { return each.problem.diagnostic.severity; });
}

QList<ProblemGroup> groupProblems(const QList<ProgramProblems> &programs, const ProblemFilter &filter,
                                  Grouping grouping)
{
    const QStringList words = filter.words.split(' ', Qt::SkipEmptyParts);
    QMap<QString, GroupInTheMaking> made;
    for (const ProgramProblems &each : programs) {
        for (const Problem &problem : each.problems) {
            if (!passesFilter(problem, each.program, filter, words))
                continue;
            for (const QString &key : groupKeysOf(problem, each.program, filter, grouping))
                made[key].add(problem, each);
        }
    }
    QList<ProblemGroup> groups;
    for (const auto &[key, group] : made.asKeyValueRange())
        groups << ProblemGroup{key, group.problems()};
    std::ranges::stable_partition(groups, [](const ProblemGroup &group) { return group.count(Severity::Error) > 0; });
    return groups;
}

} // namespace kiln
