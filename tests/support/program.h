#pragma once

#include <QJsonObject>
#include <QStringList>

namespace kiln::test {

struct Finished {
    int exitCode = -1; ///< -1 if it crashed, hung or did not start.
    QString out;
    QString err;

    QJsonValue json() const;
};

Finished runProgram(const QString &program, const QStringList &arguments, const QString &folder);

/// The path of one of the programs of this build.
QString builtProgram(const QString &name);

inline Finished runCli(const QStringList &arguments, const QString &folder)
{
    return runProgram(builtProgram("kiln-cli"), arguments, folder);
}

} // namespace kiln::test
