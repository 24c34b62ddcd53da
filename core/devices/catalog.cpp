#include "core/devices/catalog.h"

#include "core/base/tr.h"
#include "core/devices/recent_listing.h"
#include "core/devices/selection.h"
#include "core/diagnostics/error_codes.h"
#include "core/protocol/device_listing.h"
#include "core/worker/remote_machine.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTimer>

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

/// The drivers of ids such as "pocl:0". None unless every selector has that form.
QStringList driversOfIds(const QStringList &selectors)
{
    static const QRegularExpression id(R"(^(.+):\d+$)");
    QStringList drivers = selectors.filter(id);
    return drivers.size() == selectors.size() ? drivers.replaceInStrings(id, R"(\1)") : QStringList();
}

/// A GPU that was asleep can take seconds to answer, and matters most where the user has left the choice to Kiln.
std::chrono::seconds patienceFor(const QStringList &selectors)
{
    if (selectors.isEmpty() || selectors.contains("all", Qt::CaseInsensitive))
        return std::chrono::seconds(5);
    return std::chrono::seconds(driversOfIds(selectors).isEmpty() ? 2 : 0);
}

} // namespace

DeviceCatalog::DeviceCatalog(QObject *parent) : QObject(parent), m_machines{{QString(), &m_localPool}} {}

QFuture<void> DeviceCatalog::refresh(std::stop_token stop)
{
    ++m_refreshes;
    for (const Remote &remote : std::as_const(m_remotes)) {
        if (!m_machines.contains(remote.name))
            connectRemote(remote);
    }
    QList<QFuture<void>> listings;
    for (const QString &remote : m_machines.keys())
        listings << listMachine(remote, {}, stop);
    co_await listings.takeFirst(); // this machine's
    --m_refreshes;
    emit changed();
    for (const QFuture<void> &listing : std::as_const(listings))
        co_await listing;
}

QFuture<QStringList> DeviceCatalog::refreshUntilFound(QStringList selectors, std::stop_token stop)
{
    const std::stop_source giveUp;
    const std::stop_callback<std::function<void()>> passOn(stop, [&giveUp] { giveUp.request_stop(); });
    const std::chrono::seconds patience = patienceFor(selectors);
    QStringList leftOut;
    QTimer deadline;
    deadline.setSingleShot(true);
    connect(this, &DeviceCatalog::changed, &deadline, [&] {
        // A remote may be asking for a password, and Check needs Oclgrind whichever device is chosen.
        const auto isNeeded = [](const DriverKey &key) { return key.second.isEmpty() || key.second == "oclgrind"; };
        if (!deadline.isActive() && std::ranges::none_of(m_unanswered, isNeeded) && selectDevices(devices(), selectors))
            deadline.start(patience);
    });
    connect(&deadline, &QTimer::timeout, &deadline, [&] {
        for (const auto &[remote, driver] : patience.count() > 0 ? m_unanswered : QList<DriverKey>()) {
            leftOut << subst(Tr::tr("The driver %1 has not answered yet, so its devices are left out. To wait for one "
                                    "of them, choose it by its id, such as %2."),
                             driver, Device{.remote = remote, .driver = driver}.id());
        }
        giveUp.request_stop();
    });
    co_await refresh(giveUp.get_token());
    leftOut.removeDuplicates();
    co_return leftOut;
}

QFuture<QStringList> DeviceCatalog::refreshFor(QStringList selectors, std::stop_token stop)
{
    if (!m_remotes.isEmpty())
        co_return co_await refreshUntilFound(selectors, stop);

    const QString local;
    QStringList drivers = driversOfIds(selectors);
    if (!drivers.isEmpty()) {
        co_await listMachine(local, drivers, stop);
        if (selectDevices(devices(), selectors))
            co_return QStringList();
    }

    const auto choiceAmong = [&selectors](const QList<Device> &devices) {
        QStringList choice;
        for (const Device &device : selectDevices(devices, selectors).value_or(QList<Device>()))
            choice << device.driver << device.name;
        return choice;
    };
    drivers.clear();
    const QList<Device> recent = recentListing();
    for (const Device &device : selectDevices(recent, selectors).value_or(QList<Device>()))
        drivers << device.driver;
    if (!drivers.isEmpty()) {
        co_await listMachine(local, drivers, stop);
        if (choiceAmong(devices()) == choiceAmong(recent))
            co_return QStringList();
    }
    const QStringList leftOut = co_await refreshUntilFound(selectors, stop);
    if (std::ranges::all_of(m_listed, [](const auto &entry) { return entry.second.isAnswer; }))
        rememberListing(devices());
    co_return leftOut;
}

DeviceCatalog::Connection DeviceCatalog::connectionOf(const QString &remote) const
{
    if (!m_machines.contains(remote))
        return Connection::Closed;
    return m_connecting.contains(remote) ? Connection::Connecting : Connection::Open;
}

Expected<> DeviceCatalog::addRemote(const Remote &remote)
{
    KILN_CHECK(checkRemote(remote, m_remotes));
    m_remotes << remote;
    emit changed();
    return {};
}

void DeviceCatalog::removeRemote(const QString &name)
{
    if (m_remotes.removeIf([&](const Remote &remote) { return remote.name == name; }) == 0)
        return;
    disconnectRemote(name);
    emit changed();
}

QFuture<void> DeviceCatalog::reconnect(QString name)
{
    const auto remote = std::ranges::find(m_remotes, name, &Remote::name);
    if (remote == m_remotes.end())
        co_return;
    connectRemote(*remote);
    const QStringList everyDriver;
    const std::stop_token never;
    co_await listMachine(name, everyDriver, never);
}

void DeviceCatalog::connectRemote(const Remote &remote)
{
    disconnectRemote(remote.name);
    auto *machine = new RemoteMachine(remote.command, this);
    m_machines[remote.name] = machine;
    m_connecting << remote.name;
    connect(machine, &Machine::lost, this, [this, name = remote.name](const QString &reason) {
        const bool wasOpen = connectionOf(name) == Connection::Open;
        disconnectRemote(name);
        m_listed[{name, {}}].problem = reason;
        emit changed();
        if (wasOpen)
            emit remoteLost(name, reason);
    });
    emit changed();
}

void DeviceCatalog::disconnectRemote(const QString &name)
{
    forgetListings(name);
    m_connecting.removeAll(name);
    if (auto *machine = static_cast<RemoteMachine *>(m_machines.take(name))) {
        machine->close(subst(Tr::tr("The remote %1 was disconnected."), name));
        // By then its command has ended, and nobody waits for that.
        QTimer::singleShot(std::chrono::seconds(2), machine, &QObject::deleteLater);
    }
}

void DeviceCatalog::forgetListings(const QString &remote, const QStringList &exceptDrivers)
{
    std::erase_if(m_listed, [&](const auto &entry) {
        return entry.first.first == remote && !exceptDrivers.contains(entry.first.second);
    });
}

QFuture<void> DeviceCatalog::listMachine(QString remote, QStringList only, std::stop_token stop)
{
    const QPointer<Machine> machine = m_machines.value(remote);
    if (!machine)
        co_return;
    const Job job{.kind = JobKind::ListDrivers};
    Reply reply = co_await askForListing(remote, job, stop);
    if (!machine || machine != m_machines.value(remote))
        co_return;
    const std::optional<QStringList> drivers = reply.answer<QStringList>();
    if (!drivers && !remote.isEmpty())
        disconnectRemote(remote);
    forgetListings(remote, drivers.value_or(QStringList()));
    if (!drivers || (drivers->isEmpty() && !remote.isEmpty()))
        m_listed[{remote, {}}].problem = drivers ? Tr::tr("No OpenCL driver is installed there.") : reply.explanation();

    QList<QFuture<void>> listings;
    for (const QString &driver : drivers.value_or(QStringList())) {
        if (only.isEmpty() || only.contains(driver))
            listings << listDriver(remote, driver, stop);
    }
    for (const QFuture<void> &listing : std::as_const(listings))
        co_await listing;
    if (machine && machine == m_machines.value(remote))
        m_connecting.removeAll(remote);
    if (!remote.isEmpty())
        emit changed();
}

QFuture<void> DeviceCatalog::listDriver(QString remote, QString driver, std::stop_token stop)
{
    const QPointer<Machine> machine = m_machines.value(remote);
    if (!machine)
        co_return;
    const Job job{.kind = JobKind::ListDevices, .driver = driver, .timeoutMs = 20'000};
    Reply reply = co_await askForListing(remote, job, stop);
    if (!machine || machine != m_machines.value(remote))
        co_return;
    Listed listed;
    const std::optional<DeviceListing> listing = reply.answer<DeviceListing>();
    if (listing)
        listed = {listing->devices, listing->devices.isEmpty() ? whyNoDevices(*listing) : QString(),
                  listing->libraryFile, true};
    else
        listed.problem = reply.explanation();
    for (int index = 0; Device & device : listed.devices) {
        device.remote = remote;
        device.driver = driver;
        device.index = index++;
    }
    m_listed[{remote, driver}] = listed;
    emit changed();
}

QFuture<Reply> DeviceCatalog::askForListing(QString remote, Job job, std::stop_token stop)
{
    const DriverKey key(remote, job.driver);
    m_unanswered << key;
    const Reply reply = co_await m_machines.value(remote)->submit(job, stop);
    m_unanswered.removeOne(key);
    co_return reply;
}

QList<Device> DeviceCatalog::devices() const
{
    QList<Device> all;
    QSet<std::pair<QString, QString>> libraries;
    for (const auto &[key, listed] : m_listed) {
        // An ICD loader opens a library once, by however many names it is registered.
        if (listed.libraryFile.isEmpty() || !libraries.contains({key.first, listed.libraryFile}))
            all << listed.devices;
        libraries.insert({key.first, listed.libraryFile});
    }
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
        if (device.isTarget() || done.contains(DriverKey(device.remote, device.driver)))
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
