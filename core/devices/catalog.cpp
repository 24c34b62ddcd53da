#include "core/devices/catalog.h"

#include "core/base/tr.h"
#include "core/diagnostics/error_codes.h"
#include "core/model/device_listing.h"

namespace kiln {
namespace {

QString whyNoDevices(const DeviceListing &listing)
{
    if (!listing.loadError.isEmpty())
        return subst(Tr::tr("The driver cannot be loaded: %1"), listing.loadError);
    if (listing.platforms.isEmpty())
        return Tr::tr("The ICD file names no library that offers an OpenCL platform.");
    if (listing.platforms.contains("rusticl"))
        return Tr::tr(
            "The platform rusticl has no devices. Switch one on with RUSTICL_ENABLE, such as RUSTICL_ENABLE=llvmpipe.");
    return subst(Tr::tr("The platform %1 has no devices on this machine."), listing.platforms.join(", "));
}

} // namespace

DeviceCatalog::DeviceCatalog(QObject *parent) : QObject(parent), m_machines{{QString(), &m_localPool}} {}

QFuture<void> DeviceCatalog::refresh()
{
    ++m_refreshes;
    QList<QFuture<void>> listings;
    for (const QString &remote : m_machines.keys())
        listings << listMachine(remote);
    for (const QFuture<void> &listing : std::as_const(listings))
        co_await listing;
    --m_refreshes;
    emit changed();
}

QFuture<void> DeviceCatalog::listMachine(QString remote)
{
    const Job job{.kind = JobKind::ListDrivers};
    Reply reply = co_await m_machines.value(remote)->submit(job);
    const std::optional<QStringList> drivers = reply.answer<QStringList>();
    std::erase_if(m_listed, [&](const auto &entry) {
        return entry.first.first == remote && !(drivers && drivers->contains(entry.first.second));
    });
    if (!drivers) {
        m_listed[{remote, {}}].problem = reply.explanation();
        co_return;
    }

    QList<QFuture<void>> listings;
    for (const QString &driver : *drivers)
        listings << listDriver(remote, driver);
    for (const QFuture<void> &listing : std::as_const(listings))
        co_await listing;
}

QFuture<void> DeviceCatalog::listDriver(QString remote, QString driver)
{
    const Job job{.kind = JobKind::ListDevices, .driver = driver, .timeoutMs = 20'000};
    Reply reply = co_await m_machines.value(remote)->submit(job);
    Listed listed;
    if (const auto listing = reply.answer<DeviceListing>()) {
        listed = {listing->devices, listing->devices.isEmpty() ? whyNoDevices(*listing) : QString()};
    } else {
        listed.problem = reply.explanation();
    }
    for (int index = 0; Device & device : listed.devices) {
        device.remote = remote;
        device.driver = driver;
        device.index = index++;
    }
    m_listed[{remote, driver}] = listed;
    emit changed();
}

QList<Device> DeviceCatalog::devices() const
{
    QList<Device> all;
    for (const auto &[key, listed] : m_listed)
        all << listed.devices;
    std::ranges::stable_sort(
        all, {}, [](const Device &device) { return std::pair(device.remote, device.type == DeviceType::Simulator); });
    return all;
}

QList<DriverProblem> DeviceCatalog::problems() const
{
    QList<DriverProblem> all;
    for (const auto &[key, listed] : m_listed) {
        if (!listed.problem.isEmpty())
            all << DriverProblem{key.first, key.second, listed.problem};
    }
    return all;
}

QFuture<Reply> DeviceCatalog::submit(const Device &device, Job job, const std::stop_token &stop)
{
    job.driver = device.driver;
    if (Machine *machine = m_machines.value(device.remote))
        return machine->submit(std::move(job), stop);
    return ready(Reply{.outcome = Reply::Outcome::Unreachable,
                       .lastWords = subst(Tr::tr("The remote %1 is not connected."), device.remote)});
}

QFuture<QStringList> DeviceCatalog::unloadCompilers(QList<Device> devices)
{
    QStringList report;
    QList<DriverKey> done;
    const Job job{.kind = JobKind::UnloadCompiler};
    for (const Device &device : std::as_const(devices)) {
        if (done.contains(DriverKey(device.remote, device.driver)))
            continue;
        done.emplace_back(device.remote, device.driver);
        Reply reply = co_await submit(device, job);
        const std::optional<int> error = reply.answer<int>();
        report << (error == 0 ? subst(Tr::tr("%1 unloaded its compiler."), device.label())
                              : subst(Tr::tr("%1 did not unload its compiler: %2"), device.label(),
                                      error ? describeErrorCode(*error) : reply.explanation()));
    }
    for (Machine *machine : std::as_const(m_machines))
        machine->releaseIdleWorkers();
    co_return report;
}

} // namespace kiln
