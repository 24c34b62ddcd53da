#include "core/worker/drivers.h"

#include "core/base/files.h"
#include "core/base/installation.h"
#include "core/base/text_file.h"

#include <QDir>
#include <QStandardPaths>

namespace kiln {
namespace {

Driver driverOfLibrary(const QString &library)
{
    const QString stem = QFileInfo(library).baseName();
    // The worker has another current folder.
    return {stem.startsWith("lib") ? stem.mid(3) : stem, library.contains('/') ? absolutePath(library) : library};
}

Driver driverOfIcd(const QString &path)
{
    constexpr qint64 largestIcd = 65536;
    const QString library = readTextFile(path, largestIcd).value_or(TextFile()).text.section('\n', 0, 0).trimmed();
    return {QFileInfo(path).completeBaseName(), driverOfLibrary(library).library};
}

QList<Driver> driversInFolder(const QString &folder)
{
    QList<Driver> drivers;
    for (const QFileInfo &icd : QDir(folder).entryInfoList({"*.icd"}, QDir::Files, QDir::Name))
        drivers << driverOfIcd(icd.filePath());
    return drivers;
}

/// Follows ocl-icd, which takes all that the other loaders do: OCL_ICD_VENDORS is a folder, an ICD file or a library,
/// and an empty variable is as good as none.
QList<Driver> registeredDrivers()
{
    const QString moved = qEnvironmentVariable("OPENCL_VENDOR_PATH");
    const QString standard = moved.isEmpty() ? "/etc/OpenCL/vendors" : moved;
    const QString chosen = qEnvironmentVariable("OCL_ICD_VENDORS");
    if (QFileInfo(chosen).isDir())
        return driversInFolder(chosen);
    if (chosen.endsWith(".icd")) {
        const QString registered = absolutePath(chosen, standard);
        return {driverOfIcd(!chosen.contains('/') && QFileInfo::exists(registered) ? registered : chosen)};
    }
    if (!chosen.isEmpty())
        return fileNameOf(chosen).contains(".so") ? QList{driverOfLibrary(chosen)} : QList<Driver>();

    QList<Driver> drivers = driversInFolder(standard);
    // The loader of a conda environment has that environment's folder built in.
    if (const QString conda = qEnvironmentVariable("CONDA_PREFIX"); moved.isEmpty() && !conda.isEmpty()) {
        QList<Driver> own = driversInFolder(conda + "/etc/OpenCL/vendors");
        // The package cuda-opencl registers its ICD loader there, which is no driver.
        own.removeIf([](const Driver &driver) { return fileNameOf(driver.library).startsWith("libOpenCL.so"); });
        drivers << own;
    }
    return drivers;
}

QString oclgrindLibrary()
{
    QStringList prefixes{"/usr/local", "/usr"};
    if (const QString program = QStandardPaths::findExecutable("oclgrind"); !program.isEmpty())
        prefixes.prepend(folderOf(folderOf(QFileInfo(program).canonicalFilePath())));
    for (const QString &prefix : std::as_const(prefixes)) {
        for (const char *folder : {"/lib/oclgrind", "/lib", "/lib64"}) {
            if (QString library = prefix + folder + "/liboclgrind-rt-icd.so"; QFileInfo::exists(library))
                return library;
        }
    }
    return {};
}

/// Under WSL, /dev/dxg stands for any GPU.
bool mayHaveIntelGpu()
{
    const auto isIntels = [](const QFileInfo &card) {
        QFile vendor(card.filePath() + "/device/vendor");
        return vendor.open(QIODevice::ReadOnly) && vendor.readLine().trimmed() == "0x8086";
    };
    return QFileInfo::exists("/dev/dxg") ||
           std::ranges::any_of(QDir("/sys/class/drm").entryInfoList({"renderD*"}, QDir::Dirs), isIntels);
}

} // namespace

QList<Driver> installedDrivers()
{
    QList<Driver> found = registeredDrivers();
    // Intel's GPU driver comes in one package with the compiler of the Intel targets.
    found.removeIf([](const Driver &d) { return fileNameOf(d.library) == "libigdrcl.so" && !mayHaveIntelGpu(); });
    for (const QString &library : qEnvironmentVariable("OCL_ICD_FILENAMES").split(':', Qt::SkipEmptyParts))
        found << driverOfLibrary(library);

    // KILN_OCLGRIND names an Oclgrind in an unusual place or, if it is empty, hides the installed one. One that came
    // with Kiln stands in for the machine's, which the plugin may not suit.
    const QString own = installedFile("liboclgrind-rt-icd.so");
    const QString oclgrind = qEnvironmentVariable("KILN_OCLGRIND", own.isEmpty() ? oclgrindLibrary() : own);
    const auto registered =
        std::ranges::find_if(found, [](const Driver &d) { return d.library.contains("liboclgrind"); });
    if (registered == found.end() && !oclgrind.isEmpty())
        found << Driver{"oclgrind", oclgrind};
    else if (!own.isEmpty() && oclgrind == own)
        registered->library = own;

    QList<Driver> drivers;
    for (Driver driver : std::as_const(found)) {
        if (!driver.library.isEmpty() && std::ranges::count(drivers, driver.library, &Driver::library))
            continue;
        const QString stem = driver.name;
        for (int number = 2; std::ranges::count(drivers, driver.name, &Driver::name); ++number)
            driver.name = stem + '-' + QString::number(number);
        drivers << driver;
    }
    return drivers;
}

} // namespace kiln
