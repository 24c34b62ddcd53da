#pragma once

#include "core/base/latest.h"
#include "core/model/build.h"
#include "ui/workspace/document.h"

namespace kiln::ui {

class Program;

/// Whether it took so long that it is not to be repeated at each pause in typing.
bool isSlowBuild(const BuildResult &result);

/// The latest build of a program on each ticked device.
class Builds : public QObject {
    Q_OBJECT
public:
    enum class Trigger {
        User,     ///< Shown as an activity. It supersedes, and stops, what is under way.
        Uncached, ///< The same, past the cache.
        Typing,   ///< Quiet. It waits for builds under way, since stopping one costs a warm worker, and its result is
                  ///< dropped if the text has changed meanwhile. It does nothing if nothing has changed, nor on a
                  ///< device where the program is slow to build.
        Saving,   ///< As Typing, on the slow devices too.
    };

    explicit Builds(Program &program) : m_program(program) {}
    ~Builds() override;

    /// On all ticked devices at once. Each result is published as it comes.
    QFuture<void> build(Trigger trigger = Trigger::User);

    /// Takes a result that another job came by, such as the build of a run, unless a newer one is here.
    void publish(const BuildResult &result, Revision revision);

    /// Of the ticked devices that have one, in their order.
    QList<BuildResult> results() const;
    /// The last one there that gave a program, and the project that it was made from.
    std::pair<BuildResult, Project> lastGood(const Device &device) const { return m_lastGood.value(device.id()); }
    /// Those of the good build before that.
    QList<KernelResources> earlierResources(const Device &device) const
    {
        return m_earlierResources.value(device.id());
    }
    bool isBuilding(const Device &device) const { return m_underWay.contains(device.id()); }
    /// Whether the device is slow, and has not been given the last change.
    bool awaitsSave(const Device &device) const;
    bool isBuilding() const { return !m_underWay.isEmpty(); }

signals:
    /// A build has begun or ended.
    void stateChanged();
    void resultsChanged();
    /// After a build that the user asked for.
    void finished();

private:
    void stopAll();
    void buildQuietly(const Device &device, Trigger trigger);
    QFuture<void> buildOn(BuildRequest request, Trigger trigger, std::stop_token stop);

    Program &m_program;
    QHash<QString, BuildResult> m_results;
    QHash<QString, Revision> m_revisions; ///< Of those results.
    QHash<QString, std::pair<BuildResult, Project>> m_lastGood;
    QHash<QString, QList<KernelResources>> m_earlierResources;
    QHash<QString, Latest> m_underWay;
    QHash<QString, Revision> m_lastTyped;
    QSet<QString> m_slow;
    QHash<QString, Trigger> m_owed; ///< Devices that were busy when the user stopped typing.
    std::stop_source m_userStop;
    std::stop_source m_typingStop;
};

} // namespace kiln::ui
