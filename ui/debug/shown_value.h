#pragma once

#include "ui/debug/debugging.h"

namespace kiln::ui {

/// A value as a row or a note shows it.
struct ShownValue {
    enum class Role {
        Variable,
        Watch,
        FailedWatch, ///< Its text says why.
        Read,
        Written, ///< By the line that is about to run.
    };

    debug::Value value;
    Role role = Role::Variable;
    std::optional<debug::Write> write;  ///< Of a Read from shared memory, which may have changed within the step.
    std::optional<debug::Moment> rival; ///< As in debug::Read.

    bool isWatch() const { return role == Role::Watch || role == Role::FailedWatch; }
};

/// The watches, and then the variables in scope.
QList<ShownValue> watchesAndVariablesOf(const Debugging &debugging);

/// What the chosen frame's line will write, if it is about to run, and then what it reads.
QList<ShownValue> valuesOfLine(const Debugging &debugging);

/// In as many dimensions as the launch has, such as "7" or "7, 2".
QString shortIdText(const debug::Record &record, const debug::Id &id);

/// Not those of fields, nor those that are only assigned to.
QStringList namesReadIn(const QString &line);

/// Such as "a[i + 1]", as the line spells them.
QStringList elementsNamedIn(const QString &line);

/// What the user means at that place of a line: on an array's name, the element. Empty for nothing.
QString expressionMeantAt(const QString &line, qsizetype position);

} // namespace kiln::ui
