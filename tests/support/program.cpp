#include "tests/support/program.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace kiln::test {

QJsonValue Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runProgram(const QString &program, const QStringList &arguments, const QString &folder)
{
    constexpr int patienceMs = 300'000;
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString builtProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

} // namespace kiln::test
