#include "ui/workspace/target_list.h"

#include <QSettings>

namespace kiln::ui {
namespace {

constexpr auto addedTargetsKey = "session/addedTargets";
constexpr auto tickedTargetsKey = "session/targets";

} // namespace

QFuture<void> TargetList::refresh()
{
    m_all = co_await inBackground(allTargets);
    emit changed();
}

QList<Target> TargetList::targetsUnder(const char *key) const
{
    QList<Target> targets;
    for (const QString &id : m_store.value(key).toStringList()) {
        const auto found = std::ranges::find(m_all, id, [](const Target &target) { return target.device.target; });
        if (found != m_all.end())
            targets << *found;
    }
    return targets;
}

QList<Target> TargetList::added() const
{
    return targetsUnder(addedTargetsKey);
}

QList<Device> TargetList::ticked() const
{
    const QStringList ids = m_store.value(tickedTargetsKey).toStringList();
    QList<Device> devices;
    for (const Target &target : added()) {
        if (target.isAvailable() && ids.contains(target.device.id()))
            devices << target.device;
    }
    return devices;
}

void TargetList::setListed(const char *key, const QString &id, bool listed)
{
    QStringList ids = m_store.value(key).toStringList();
    if (!listed)
        ids.removeAll(id);
    else if (!ids.contains(id))
        ids << id;
    m_store.setValue(key, ids);
}

void TargetList::setTicked(const QString &id, bool ticked)
{
    setListed(addedTargetsKey, id, true);
    setListed(tickedTargetsKey, id, ticked);
    emit changed();
}

void TargetList::remove(const QString &id)
{
    setListed(addedTargetsKey, id, false);
    setListed(tickedTargetsKey, id, false);
    emit changed();
}

} // namespace kiln::ui
