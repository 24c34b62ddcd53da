#pragma once

#include "core/assist/question.h"

#include <QTemporaryDir>

namespace kiln::language {

/// A copy of a unit's files in the scratch folder. Clang finds there just the headers that a driver is given, with
/// their unsaved edits, and nothing else of the user's folders.
class StagedUnit {
public:
    explicit StagedUnit(const Question &question);

    /// Whether the question differs in no more than the text of the source. Both have their `surroundings`.
    bool serves(const Question &question) const;
    /// The one that it was made for.
    const Question &question() const { return m_question; }

    QString source() const { return m_source; }
    /// All of Clang's arguments but the source.
    QStringList arguments() const { return m_arguments; }

    /// Empty for a file that is not part of the unit.
    QString userPath(const QString &staged) const;
    QString withUserPaths(QString message) const;
    QString stagedPath(const QString &user) const { return m_userPaths.key(user); }

private:
    QString mirrored(const QString &path) const;

    QTemporaryDir m_root;
    Question m_question;
    QString m_source;
    QStringList m_arguments;
    QHash<QString, QString> m_userPaths; ///< By the real paths of the copies.
};

} // namespace kiln::language
