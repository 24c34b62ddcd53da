#include "core/devices/recent_listing.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/worker/drivers.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>

namespace kiln {
namespace {

struct RememberedListing {
    QByteArray circumstances;
    QList<Device> devices;
    KILN_WIRE(circumstances, devices)
};

QString listingPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/kiln/devices";
}

QByteArray listingCircumstances()
{
    // Drivers read variables of any name, so all count but those that a shell changes by itself.
    static const QRegularExpression steady("^(?!(_|PWD|OLDPWD|SHLVL)=)");
    QStringList facts = QProcessEnvironment::systemEnvironment().toStringList().filter(steady);
    facts.sort();
    facts << KILN_VERSION << QSysInfo::machineHostName() << QSysInfo::bootUniqueId();
    for (const Driver &driver : installedDrivers())
        facts << driver.name << driver.library;
    return digest(pack(facts));
}

} // namespace

QList<Device> recentListing()
{
    constexpr qint64 longestSeconds = 300;
    const qint64 age = QFileInfo(listingPath()).lastModified().secsTo(QDateTime::currentDateTimeUtc());
    const auto listing = unpack<RememberedListing>({readFile(listingPath(), limits::mebibyte).value_or(QByteArray())});
    if (!listing || qAbs(age) > longestSeconds || listing->circumstances != listingCircumstances())
        return {};
    return listing->devices;
}

void rememberListing(const QList<Device> &devices)
{
    // Neither atomic nor checked: a torn file does not unpack, which costs one full listing.
    QFile file(listingPath());
    if (QDir().mkpath(folderOf(listingPath())) && file.open(QIODevice::WriteOnly))
        file.write(pack(RememberedListing{listingCircumstances(), devices}).cbor);
}

} // namespace kiln
