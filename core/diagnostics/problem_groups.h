// The problems of many programs as one list: filtered, grouped, and each problem once in its group.
#pragma once

#include "core/diagnostics/problems.h"

namespace kiln {

struct ProgramProblems {
    QString program;
    QList<Problem> problems;
    bool isOutdated = false;
};

struct ListedProblem {
    Problem problem;
    QStringList programs;    ///< All that have it, such as those that include one header.
    bool isOutdated = false; ///< For each of them.
};

struct ProblemFilter {
    QString words; ///< Each must be in the message, the file's path or the program's.
    QString reporter;
    std::optional<Severity> severity;
    QString folder; ///< Words do not match this part of a path.
};

enum class Grouping { None, Program, Reporter, Severity };

struct ProblemGroup {
    QString key; ///< The program, the reporter, or keyOf() the severity.
    QList<ListedProblem> problems;

    qsizetype count(Severity severity) const;
};

/// Groups with errors come first, and there is no empty one. With Grouping::None there is at most one.
QList<ProblemGroup> groupProblems(const QList<ProgramProblems> &programs, const ProblemFilter &filter,
                                  Grouping grouping);

} // namespace kiln
