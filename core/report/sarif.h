// SARIF 2.1.0, which code review tools show beside the changed lines (docs/ci.md).
#pragma once

#include "core/model/build.h"

namespace kiln {

/// One log for many builds and runs. A problem that several programs or devices have is one result.
class SarifLog {
public:
    /// Files below `root` are named from there on, as a repository names them.
    explicit SarifLog(QString root) : m_root(std::move(root)) {}

    /// `rule` is for the problems that name no warning flag. It reads the files, to count their characters.
    void add(const BuildResult &result, const QString &rule);
    QByteArray toJson() const;

private:
    struct Result {
        QJsonObject json;
        QStringList programs;
        QStringList devices;
    };

    QJsonObject locationOf(const Place &place);
    int characterColumnOf(const Place &place);

    QString m_root;
    QList<Result> m_results;
    QHash<QString, qsizetype> m_indices;
    QHash<QString, QByteArrayList> m_lines;
    bool m_isComplete = true;
};

/// Refuses a name that does not end in .sarif or .sarif.json.
Expected<> checkSarifName(const QString &path);

} // namespace kiln
