#include "core/targets/toolchain.h"

#include "core/base/tr.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

namespace kiln {
namespace {

constexpr QLatin1StringView nvidiaPrefix("/.local/share/kiln/nvidia");
constexpr int oldestLlvm = 15;
constexpr int newestLlvm = 24;

QString findTool(const QString &name)
{
    QStringList folders = qEnvironmentVariable("KILN_TOOLS").split(':', Qt::SkipEmptyParts);
    if (folders.isEmpty()) {
        folders << QDir::homePath() + nvidiaPrefix + "/bin"
                << qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts) << "/usr/local/cuda/bin";
    }
    return QStandardPaths::findExecutable(name, folders);
}

QString findLlvmTool(const char *name, int version)
{
    return findTool(subst("%1-%2", name, version));
}

QString firstThatExists(const QStringList &paths)
{
    const auto found = std::ranges::find_if(paths, [](const QString &path) { return QFileInfo::exists(path); });
    return found == paths.end() ? QString() : *found;
}

QString systemLibraries()
{
    return "/usr/lib/" + QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64") + "-linux-gnu";
}

/// The LLVM that wrote a file of bitcode, which no older one can read. Its name stands near the end, before the triple.
int llvmOfLibrary(const QString &path)
{
    constexpr qint64 tail = 65536;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly) || !file.seek(qMax<qint64>(0, file.size() - tail)))
        return oldestLlvm;
    static const QRegularExpression producer(R"((\d\d)\.\d\.\d+(?:git)?(?:amdgcn|nvptx64)-)");
    return qMax(oldestLlvm, producer.match(QString::fromLatin1(file.readAll())).captured(1).toInt());
}

/// Clang and llvm-link, in the first version from `oldest` on that also has `companion`.
Toolchain findLlvm(int oldest, const char *companion = nullptr)
{
    for (int version = oldest; version <= newestLlvm; ++version) {
        const Toolchain found{.compiler = findLlvmTool("clang", version),
                              .irLinker = findLlvmTool("llvm-link", version),
                              .finisher = companion ? findLlvmTool(companion, version) : QString()};
        if (!found.compiler.isEmpty() && !found.irLinker.isEmpty() && (!companion || !found.finisher.isEmpty()))
            return found;
    }
    return {};
}

Toolchain findAmd()
{
    QStringList folders{systemLibraries() + "/amdgcn/bitcode"};
    for (int version = oldestLlvm; version <= newestLlvm; ++version)
        folders << subst("/usr/lib/llvm-%1/lib/clang/%1/amdgcn/bitcode", version);
    const QString library = firstThatExists(folders << "/opt/rocm/amdgcn/bitcode");
    Toolchain tools = findLlvm(llvmOfLibrary(library + "/ocml.bc"), "ld.lld");
    tools.library = library;
    tools.canBuild = !tools.compiler.isEmpty() && !library.isEmpty();
    return tools;
}

Toolchain findNvidia()
{
    const QString library = firstThatExists({"/usr/lib/clc/nvptx64--nvidiacl.bc"});
    Toolchain tools = findLlvm(llvmOfLibrary(library));
    tools.library = library;
    tools.finisher = findTool("ptxas");
    tools.disassembler = findTool("nvdisasm");
    tools.canBuild = !tools.compiler.isEmpty() && !library.isEmpty();
    return tools;
}

Toolchain findIntel()
{
    Toolchain tools{.compiler = findTool("ocloc")};
    tools.library = firstThatExists({systemLibraries() + "/libigc.so.1", systemLibraries() + "/libigc.so.2"});
    tools.canBuild = !tools.compiler.isEmpty();
    return tools;
}

Toolchain findSpirV()
{
    Toolchain tools = findLlvm(oldestLlvm, "llvm-spirv");
    tools.disassembler = findTool("spirv-dis");
    tools.validator = findTool("spirv-val");
    tools.canBuild = !tools.compiler.isEmpty() && !tools.disassembler.isEmpty() && !tools.validator.isEmpty();
    return tools;
}

QString commandThatInstalls(Vendor vendor)
{
    static const bool isDebian13 = QSysInfo::productType() == "debian" && QSysInfo::productVersion().startsWith("13");
    const QStringList debian12{"clang-15 llvm-15 lld-15 rocm-device-libs", "intel-opencl-icd",
                               "clang-15 llvm-15 libclc-15", "clang-15 llvm-15 llvm-spirv-15 spirv-tools"};
    const QStringList debian13{"clang-17 llvm-17 lld-17 rocm-device-libs-17",
                               "./intel-{ocloc_,igc-}*.deb  # from https://github.com/intel/compute-runtime/releases",
                               "clang-19 llvm-19 libclc-19", "clang-19 llvm-19 llvm-spirv-19 spirv-tools"};
    return "sudo apt install " + (isDebian13 ? debian13 : debian12).value(int(vendor));
}

} // namespace

QStringList Toolchain::fingerprint() const
{
    QStringList lines;
    for (const QString &path : {compiler, library, irLinker, finisher, disassembler, validator}) {
        if (const QFileInfo file(path); file.exists())
            lines << subst("%1 %2 %3", file.canonicalFilePath(), file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    return lines;
}

Toolchain findToolchain(Vendor vendor)
{
    Toolchain tools = std::array{findAmd, findIntel, findNvidia, findSpirV}.at(size_t(vendor))();
    if (!tools.canBuild) {
        tools.needs = commandThatInstalls(vendor);
    } else if (vendor == Vendor::Nvidia && (tools.finisher.isEmpty() || tools.disassembler.isEmpty())) {
        tools.needs = commandForNvidiasTools();
    }
    return tools;
}

QString commandForNvidiasTools()
{
    return "micromamba create -y -p ~" + nvidiaPrefix +
           " --override-channels -c conda-forge --no-deps cuda-nvcc-tools=12.9 cuda-nvdisasm=12.9";
}

QString amdChipFile(const Chip &chip)
{
    return "oclc_isa_version_" + chip.architecture.mid(3) + ".bc";
}

} // namespace kiln
