#include "app/cli/invocation.h"

#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/devices/selection.h"
#include "core/model/names.h"
#include "core/options/option_line.h"
#include "core/project/project_file.h"
#include "core/run/bind.h"
#include "core/settings/preferences.h"
#include "core/targets/targets.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

/// On the command line a relative -I starts at the current folder, also when the input is a project.
QString anchoredAtCurrentFolder(const QString &options, const Project &project)
{
    OptionLine line(options);
    QStringList folders = line.includeFolders();
    if (folders.isEmpty() || project.folder == QDir::currentPath())
        return options;
    for (QString &folder : folders)
        folder = absolutePath(folder);
    line.setIncludeFolders(folders);
    return line.toString();
}

} // namespace

QList<QCommandLineOption> deviceFlags()
{
    return {
        {"device", Tr::tr("An id, a part of a device's, platform's or driver's name, or 'all'. Repeatable."), "SEL"},
        {"remote",
         Tr::tr("Also use the devices of the worker that this command, or this saved remote, starts. Repeatable."),
         "COMMAND"}};
}

QList<QCommandLineOption> inputFlags()
{
    return {{"options", Tr::tr("Build options, as for clBuildProgram, in place of the project's."), "TEXT"},
            {"option-set", Tr::tr("One of the project's option sets; by default the first."), "NAME"},
            {"header", Tr::tr("An embedded header and its include name. Repeatable."), "NAME=FILE"}};
}

QList<QCommandLineOption> buildFlags()
{
    return deviceFlags() + inputFlags() +
           QList<QCommandLineOption>{
               {"link-options", Tr::tr("Options for clLinkProgram."), "TEXT"},
               {"no-cache", Tr::tr("Ask the driver even if Kiln has the result.")},
               {"timeout", Tr::tr("The limit for each build or run; by default 120."), "SECONDS"}};
}

QCommandLineOption targetFlag()
{
    return {"target",
            Tr::tr("A chip that need not be here: an id, the name on its box, a vendor, or 'all'. Repeatable."), "SEL"};
}

Exit exitOf(Status status)
{
    if (status == Status::Success)
        return Exit::Ok;
    return status == Status::Error ? Exit::KernelFault : Exit::NoDevice;
}

Invocation::Invocation(const QCommandLineParser &parser) : m_parser(parser)
{
    m_builder.setCache(BuildCache({}, Preferences().cacheBytes()));
}

PathStyle Invocation::paths() const
{
    return {QDir::isAbsolutePath(operands().value(0)) ? QString() : QDir::currentPath()};
}

Expected<Project> Invocation::project() const
{
    if (operands().isEmpty())
        return failure(Tr::tr("No input: name a project file, or source files."));
    return project(operands());
}

Expected<Project> Invocation::project(const QStringList &inputs) const
{
    KILN_TRY(const Project project, projectOfInputs(inputs, QDir::currentPath()));
    return withGivenHeaders(project);
}

Expected<Project> Invocation::withGivenHeaders(Project project) const
{
    QList<EmbeddedHeader> given;
    for (const QString &header : m_parser.values("header")) {
        const QString name = header.section('=', 0, 0);
        const QString file = header.section('=', 1);
        if (file.isEmpty())
            return failure(subst(Tr::tr("--header %1: write it as NAME=FILE."), header));
        project.headers.removeIf([&](const EmbeddedHeader &own) { return own.name == name; });
        KILN_CHECK(checkIncludeName(name, project.headers + given));
        given << EmbeddedHeader{name, absolutePath(file)};
    }
    project.headers << given;
    return project;
}

Expected<QList<OptionSet>> Invocation::optionSets(const Project &project) const
{
    QList<OptionSet> sets;
    for (const QString &name : m_parser.values("option-set")) {
        const auto found = std::ranges::find(project.optionSets, name, &OptionSet::name);
        if (found == project.optionSets.end()) {
            const QStringList names = optionSetNamesOf(project);
            return failure(subst(Tr::tr("There is no option set '%1'. There are: %2"), name, names.join(", ")));
        }
        sets << *found;
    }
    if (sets.isEmpty())
        sets = project.optionSets;
    if (m_parser.isSet("options")) {
        const QString linkOptions = std::exchange(sets, {}).value(0).linkOptions;
        for (const QString &options : m_parser.values("options"))
            sets << OptionSet{options, anchoredAtCurrentFolder(options, project), linkOptions};
    }
    if (m_parser.optionNames().contains("link-options")) {
        for (OptionSet &set : sets)
            set.linkOptions = m_parser.value("link-options");
    }
    return sets;
}

Expected<> Invocation::checkOneOptionSet() const
{
    if (m_parser.values("options").size() > 1)
        return failure(Tr::tr("Give --options once. Put all options into that one, or use compare."));
    if (m_parser.values("option-set").size() > 1)
        return failure(Tr::tr("Give --option-set once, or use compare."));
    return {};
}

Expected<OptionSet> Invocation::optionSet(const Project &project) const
{
    KILN_CHECK(checkOneOptionSet());
    KILN_TRY(const QList<OptionSet> sets, optionSets(project));
    return sets.first();
}

Expected<Launch> Invocation::launch(const Project &project) const
{
    if (m_parser.values("launch").size() > 1)
        return failure(Tr::tr("Give --launch once."));
    return launchNamed(project, m_parser.value("launch"));
}

Expected<BuildRequest> Invocation::request() const
{
    KILN_TRY(BuildRequest request, requestWithoutOptions());
    KILN_TRY(request.options, optionSet(request.project));
    return request;
}

Expected<BuildRequest> Invocation::requestWithoutOptions() const
{
    KILN_TRY(const Project given, project());
    for (const QString &source : given.sources) {
        // Bad input is reported before a driver is loaded, and also where there is none.
        if (QFileInfo(source).isDir())
            return failure(subst(Tr::tr("%1 is a folder. Only build and compare --build-only take one."), source));
        if (!QFileInfo(source).exists())
            return failure(readFile(source, 0).error());
    }
    return requestFor(given);
}

Expected<BuildRequest> Invocation::requestFor(const Project &project) const
{
    BuildRequest request;
    KILN_TRY(request.project, withGivenHeaders(project));
    const QStringList given = m_parser.optionNames();
    request.useCache = !given.contains("no-cache");
    if (given.contains("timeout")) {
        constexpr double longest = 1e6;
        const double seconds = m_parser.value("timeout").toDouble();
        if (!(seconds > 0))
            return failure(subst(Tr::tr("--timeout %1: give a number of seconds above 0."), m_parser.value("timeout")));
        request.timeout = request.runTimeout = std::chrono::milliseconds(qRound64(qMin(seconds, longest) * 1000));
    }
    return request;
}

Expected<> Invocation::findDevices(Search search)
{
    const QStringList given = m_parser.optionNames();
    for (const QString &command : given.contains("remote") ? m_parser.values("remote") : QStringList()) {
        const QList<Remote> stored = storedRemotes();
        const auto saved = std::ranges::find(stored, command, &Remote::name);
        const Remote remote =
            saved != stored.end() ? *saved : Remote{nameForRemote(command, m_catalog.remotes()), command};
        if (const Expected<> added = m_catalog.addRemote(remote); !added)
            return failure(subst("--remote %1: %2", command, added.error()));
    }

    system::onInterrupt(m_catalog, [this] { m_stop.request_stop(); });
    if (given.contains("target")) {
        KILN_TRY(const QList<Target> targets, selectTargets(allTargets(), m_parser.values("target")));
        for (const Target &target : targets)
            m_targets << target.device;
    }
    if (choosesOnlyTargets())
        return {};
    showProgress(Tr::tr("Looking for devices…"));
    const QStringList selectors = given.contains("device") ? m_parser.values("device") : QStringList();
    QStringList leftOut;
    if (search == Search::Patient)
        waitFor(m_catalog.refresh(stopToken()));
    else if (search == Search::All || given.contains("no-cache"))
        leftOut = waitFor(m_catalog.refreshUntilFound(selectors, stopToken()));
    else
        leftOut = waitFor(m_catalog.refreshFor(selectors, stopToken()));
    std::ranges::for_each(leftOut, complain);
    if (m_stop.stop_requested())
        return failure(Tr::tr("Cancelled."));
    return {};
}

QList<Device> Invocation::chosenDevices(const QString &listKey, const QStringList &fallback)
{
    Expected<QList<Device>> devices = QList<Device>();
    if (!choosesOnlyTargets())
        devices = selectDevices(m_catalog.devices(), m_parser.isSet("device") ? m_parser.values("device") : fallback);
    for (const DriverProblem &problem : m_catalog.problems()) {
        // A remote was asked for by name, so its absence is worth a word even if the work goes on without it.
        if (!devices || (!problem.remote.isEmpty() && problem.driver.isEmpty()))
            complain(problem.label() + ": " + problem.message);
    }
    if (const auto lacking = std::ranges::find(m_targets, false, &Device::compilerAvailable);
        lacking != m_targets.end())
        devices = failure(whyUnavailable(*lacking));
    if (devices)
        return *devices + m_targets;
    complain(devices.error());
    if (wantsJson())
        printJson({{listKey, QJsonArray()}, {"error", devices.error()}});
    return {};
}

QList<QFuture<BuildResult>> Invocation::startBuilds(BuildRequest request, const QList<Device> &devices)
{
    QList<QFuture<BuildResult>> builds;
    for (const Device &device : devices) {
        request.device = device;
        builds << m_builder.build(request, stopToken());
    }
    return builds;
}

} // namespace kiln::cli
