#pragma once

#include "core/base/async.h"
#include "core/record/application.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/sandbox.h"

#include <QDir>

#include <cstring>

namespace kiln::test {

/// Runs the scenes of tests/recorded_host under the layer, and reads the spool as it is.
class Layer : public testing::Test {
public:
    struct Ran {
        ApplicationEnd end;
        QString out;
    };

    /// With a new spool, which has the replacements that were written since the last run.
    Ran run(const QStringList &command)
    {
        request.command = command;
        request.spool = sandbox.path(nextSpool());
        ++m_runs;
        Ran ran;
        Application application;
        QObject::connect(&application, &Application::printed, [&](const QByteArray &bytes) { ran.out += bytes; });
        const Expected<ApplicationEnd> end = waitFor(application.run(request));
        EXPECT_TRUE(end) << qPrintable(end.error());
        ran.end = end.value_or(ApplicationEnd{-1});
        return ran;
    }

    /// Returns what the scene printed.
    QString record(const QStringList &scene)
    {
        const Ran ran = run(QStringList(host) + scene);
        EXPECT_EQ(ran.end.exitCode, 0) << qPrintable(ran.out);
        return ran.out;
    }

    void recordUnnoticed(const QStringList &scene)
    {
        const QString recorded = record(scene);
        const Finished alone = runProgram(host, scene, sandbox.path());
        EXPECT_EQ(recorded, alone.out + alone.err);
    }

    void replace(const QJsonValue &program, const QString &file, const QByteArray &bytes) const
    {
        sandbox.write(nextSpool() + "/replacements/" + program["key"].toString() + '/' + file, bytes);
    }

    QStringList names(const QString &folder) const { return QDir(request.spool + '/' + folder).entryList(QDir::Files); }
    QByteArray bytes(const QString &name) const { return sandbox.read(request.spool + '/' + name); }
    QByteArray data(const QJsonValue &name) const { return bytes("data/" + name.toString()); }

    QList<int> numbers(const QJsonValue &name) const
    {
        const QByteArray stored = data(name);
        QList<int> list(stored.size() / qsizetype(sizeof(int)));
        std::memcpy(list.data(), stored.constData(), size_t(stored.size()));
        return list;
    }

    /// In the order of a member, each with the file of the same name in `beside` as "beside".
    QList<QJsonValue> read(const QString &folder, const QString &order, const QString &beside) const
    {
        QList<QJsonValue> all;
        for (const QString &name : names(folder)) {
            QJsonObject object = QJsonDocument::fromJson(bytes(folder + '/' + name)).object();
            if (names(beside).contains(name))
                object["beside"] = QJsonDocument::fromJson(bytes(beside + '/' + name)).object();
            all << object;
        }
        std::ranges::stable_sort(all, {}, [&](const QJsonValue &each) { return each[order].toInt(); });
        return all;
    }

    QList<QJsonValue> programs() const { return read(spool::programsFolder, "order", spool::outcomesFolder); }
    QList<QJsonValue> launches() const { return read(spool::launchesFolder, "number", spool::outputsFolder); }

    template <typename Counts>
    QList<std::pair<Counts, QJsonValue>> counted(const QString &folder) const
    {
        QList<std::pair<Counts, QJsonValue>> all;
        for (const QString &name : names(folder)) {
            const QByteArray file = bytes(folder + '/' + name);
            Counts counts;
            std::memcpy(static_cast<void *>(&counts), file.constData(), sizeof counts);
            all.emplaceBack(counts, QJsonDocument::fromJson(file.mid(sizeof counts)).object());
        }
        return all;
    }

    /// Of the kernel that was launched most often.
    spool::KernelCounts busiest() const
    {
        spool::KernelCounts most;
        for (const auto &[counts, json] : counted<spool::KernelCounts>(spool::kernelsFolder))
            most = counts.launches > most.launches ? counts : most;
        return most;
    }

    const QString host = builtProgram("kiln-recorded-host");
    Sandbox sandbox;
    ApplicationRequest request{.folder = sandbox.path(), .streams = ApplicationRequest::Streams::Captured};

private:
    QString nextSpool() const { return "spool 卷" + QString::number(m_runs); }

    int m_runs = 0;
};

} // namespace kiln::test
