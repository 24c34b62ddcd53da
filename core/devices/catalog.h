#pragma once

#include "core/model/device.h"
#include "core/worker/worker_pool.h"

#include <map>

namespace kiln {

/// The devices of this machine and of the remotes, and the way to each one's worker. Use it on the main thread.
/// Every driver is asked in a worker of its own, so one that is broken or hangs costs one row and not the list.
class DeviceCatalog : public QObject {
    Q_OBJECT
public:
    explicit DeviceCatalog(QObject *parent = nullptr);

    /// Asks every machine again. changed() comes with each answer, and the future after the last.
    QFuture<void> refresh();
    bool isRefreshing() const { return m_refreshes > 0; }

    /// This machine's first, then by remote and driver.
    QList<Device> devices() const;
    QList<DriverProblem> problems() const;

    /// Sends a job to a worker of the device's driver.
    QFuture<Reply> submit(const Device &device, Job job, const std::stop_token &stop = {});

    /// Calls clUnloadPlatformCompiler in each idle worker of these devices, and then ends the idle workers, since
    /// that call is only a hint. Returns a sentence for each driver.
    QFuture<QStringList> unloadCompilers(QList<Device> devices);

    WorkerPool &localPool() { return m_localPool; }

signals:
    void changed();

private:
    struct Listed {
        QList<Device> devices;
        QString problem;
    };
    using DriverKey = std::pair<QString, QString>; ///< Remote and driver.

    QFuture<void> listMachine(QString remote);
    QFuture<void> listDriver(QString remote, QString driver);

    WorkerPool m_localPool{"kiln-worker"};
    QMap<QString, Machine *> m_machines; ///< By the remote's name; "" is this machine.
    std::map<DriverKey, Listed> m_listed;
    int m_refreshes = 0;
};

} // namespace kiln
