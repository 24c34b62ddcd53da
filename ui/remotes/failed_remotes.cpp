#include "ui/remotes/failed_remotes.h"

namespace kiln::ui {

QStringList failedRemotes(const DeviceCatalog &catalog)
{
    QStringList names;
    for (const DriverProblem &problem : catalog.problems()) {
        if (catalog.connectionOf(problem.remote) == DeviceCatalog::Connection::Closed)
            names << problem.remote;
    }
    return names;
}

void reconnectFailedRemotes(DeviceCatalog &catalog)
{
    for (const QString &name : failedRemotes(catalog))
        catalog.reconnect(name);
}

} // namespace kiln::ui
