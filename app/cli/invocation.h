#pragma once

#include "app/cli/command.h"
#include "core/base/path_style.h"
#include "core/run/runner.h"

#include <QCommandLineParser>

namespace kiln::cli {

/// The flags that Invocation reads, for the commands that take them.
QList<QCommandLineOption> deviceFlags();
QList<QCommandLineOption> inputFlags();
/// Both of those, and the ones for a link, the cache and the time-out.
QList<QCommandLineOption> buildFlags();
/// For the commands that can do without running.
QCommandLineOption targetFlag();

Exit exitOf(Status status);

/// One run of a command: what its common flags mean, and the core objects that serve it.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser &parser);

    const QCommandLineParser &flags() const { return m_parser; }
    QStringList operands() const { return m_parser.positionalArguments(); }
    bool wantsJson() const { return m_parser.isSet("json"); }

    /// Relative to the current folder, unless the user gave an absolute path.
    PathStyle paths() const;

    /// Of the operands, or of `inputs`, with the headers of --header.
    Expected<Project> project() const;
    Expected<Project> project(const QStringList &inputs) const;
    Expected<Project> withGivenHeaders(Project project) const;

    /// One for each --options; else one for each --option-set; else all of the project's.
    Expected<QList<OptionSet>> optionSets(const Project &project) const;
    /// The first of those. It refuses flags that name several.
    Expected<OptionSet> optionSet(const Project &project) const;
    Expected<> checkOneOptionSet() const;
    /// The one that --launch names, else the first.
    Expected<Launch> launch(const Project &project) const;

    /// With optionSet(), and no device yet.
    Expected<BuildRequest> request() const;
    Expected<BuildRequest> requestWithoutOptions() const;
    /// The same for a project that is not the operands'.
    Expected<BuildRequest> requestFor(const Project &project) const;

    /// With Chosen, the catalog may lack the drivers that neither --device nor the default would choose.
    enum class Search { All, Chosen, Patient }; ///< Only the last waits long for a driver that hangs.

    /// Asks the drivers, and the workers of --remote, for their devices, unless only targets are chosen. From here on
    /// Ctrl-C stops the work in order.
    Expected<> findDevices(Search search = Search::All);

    /// After findDevices(): those of --device and --target, else of `fallback`. If one is not there, this has said so,
    /// on stdout as a JSON document with an empty `listKey`, and the command ends with Exit::NoDevice.
    QList<Device> chosenDevices(const QString &listKey, const QStringList &fallback = {});

    /// Starts the request on each device, all at once.
    QList<QFuture<BuildResult>> startBuilds(BuildRequest request, const QList<Device> &devices);

    DeviceCatalog &catalog() { return m_catalog; }
    Builder &builder() { return m_builder; }
    Runner &runner() { return m_runner; }

    /// Stops at Ctrl-C.
    std::stop_token stopToken() const { return m_stop.get_token(); }

private:
    bool choosesOnlyTargets() const { return !m_targets.isEmpty() && !m_parser.isSet("device"); }

    const QCommandLineParser &m_parser;
    std::stop_source m_stop;
    DeviceCatalog m_catalog;
    QList<Device> m_targets;
    Builder m_builder{m_catalog};
    Runner m_runner{m_builder};
};

} // namespace kiln::cli
