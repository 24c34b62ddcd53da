#include "core/record/spool_contents.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>

#include <cstring>

namespace kiln {
namespace {

/// Unfinished files start with a dot, and so are not listed.
QStringList spoolEntries(const Spool &spool, const char *part)
{
    return QDir(spool.folder + '/' + part).entryList(QDir::Files, QDir::Name);
}

QByteArray spoolFile(const Spool &spool, const char *part, const QString &name)
{
    return readFile(spool.folder + '/' + part + '/' + name, limits::projectBytes).value_or(QByteArray());
}

template <typename T>
QList<T> readCounted(Spool &spool, const char *part, std::optional<T> (*parse)(const QByteArray &))
{
    QList<T> all;
    for (const QString &name : spoolEntries(spool, part)) {
        if (const std::optional<T> one = parse(spoolFile(spool, part, name)))
            all << *one;
        else
            ++spool.damagedFiles;
    }
    return all;
}

void readLaunches(Spool &spool)
{
    for (const QString &name : spoolEntries(spool, spool::launchesFolder)) {
        if (spool.launches.contains(name))
            continue;
        if (const auto launch = parseSpooledLaunch(spoolFile(spool, spool::launchesFolder, name)))
            spool.launches.insert(name, *launch);
        else
            ++spool.damagedFiles;
    }
    for (const QString &name : spoolEntries(spool, spool::outputsFolder)) {
        const auto launch = spool.launches.find(name);
        if (launch != spool.launches.end() && !launch->hasOutputs &&
            !addSpooledOutputs(*launch, spoolFile(spool, spool::outputsFolder, name)))
            ++spool.damagedFiles;
    }
}

void readPrograms(Spool &spool)
{
    for (const QString &name : spoolEntries(spool, spool::programsFolder)) {
        const QString id = QFileInfo(name).completeBaseName();
        if (spool.programs.contains(id))
            continue;
        if (auto program = parseSpooledProgram(spoolFile(spool, spool::programsFolder, name))) {
            program->id = id;
            spool.programs.insert(id, *program);
        } else {
            ++spool.damagedFiles;
        }
    }
    for (const QString &name : spoolEntries(spool, spool::outcomesFolder)) {
        const auto program = spool.programs.find(QFileInfo(name).completeBaseName());
        if (program != spool.programs.end() && !program->wasBuilt() &&
            !addSpooledOutcome(*program, spoolFile(spool, spool::outcomesFolder, name)))
            ++spool.damagedFiles;
    }
}

} // namespace

QList<SpooledProgram> Spool::finalPrograms() const
{
    QSet<QString> linked;
    for (const SpooledProgram &program : programs) {
        for (const QString &input : program.inputs)
            linked << input;
    }
    QList<SpooledProgram> all = programs.values();
    // A compile that failed is the cause of its link's failure, and has the log that says why.
    all.removeIf([&](const SpooledProgram &program) { return linked.contains(program.id) && program.wasBuilt(); });
    std::ranges::stable_sort(all, {}, &SpooledProgram::order);
    return all;
}

QList<SpooledProgram> Spool::membersOf(const QString &program) const
{
    QList<SpooledProgram> members;
    QSet<QString> seen;
    for (QStringList waiting{program}; !waiting.isEmpty();) {
        const QString id = waiting.takeLast();
        if (!programs.contains(id) || seen.contains(id))
            continue;
        seen << id;
        members.prepend(programs[id]);
        waiting << members.first().inputs;
    }
    return members;
}

QList<SpooledLaunch> Spool::launchesOf(const QString &program) const
{
    QList<SpooledLaunch> all;
    for (const SpooledLaunch &launch : launches) {
        if (launch.program == program)
            all << launch;
    }
    std::ranges::sort(all, {}, [](const SpooledLaunch &launch) { return std::tie(launch.kernel, launch.number); });
    return all;
}

QString Spool::pathOf(const QString &data) const
{
    return folder + '/' + spool::dataFolder + '/' + data;
}

Expected<QByteArray> Spool::read(const QString &data, qint64 limit) const
{
    if (data.isEmpty() || !QFileInfo(pathOf(data)).isFile())
        return failure(Tr::tr("Its contents are missing from the recording."));
    return readFile(pathOf(data), limit);
}

Expected<QByteArray> Spool::join(const QStringList &parts) const
{
    QByteArray whole;
    for (const QString &part : parts) {
        KILN_TRY(const QByteArray bytes, read(part, limits::binaryBytes - whole.size()));
        whole += bytes;
    }
    return whole;
}

Spool refreshed(Spool former)
{
    Spool spool = std::move(former);
    spool.damagedFiles = 0;
    const QByteArray totals = readFile(spool.folder + '/' + spool::totalsFile, sizeof spool.totals).value_or("");
    std::memcpy(static_cast<void *>(&spool.totals), totals.constData(), size_t(totals.size()));

    // Programs come last, so that whatever names one finds it.
    spool.kernels = readCounted(spool, spool::kernelsFolder, parseSpooledKernel);
    spool.failures = readCounted(spool, spool::failuresFolder, parseSpooledFailure);
    readLaunches(spool);
    readPrograms(spool);
    return spool;
}

} // namespace kiln
