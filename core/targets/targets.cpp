#include "core/targets/targets.h"

#include "core/base/tr.h"
#include "core/protocol/job.h"
#include "core/targets/toolchain.h"

#include <QFileInfo>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace kiln {
namespace {

/// What a vendor's driver reports for all of its chips. Extensions of the host's interface alone are left out.
struct VendorRow {
    const char *name;
    const char *version;
    const char *languages;
    const char *extensions;
    const char *features;
    const char *clangArguments; ///< %1 is the chip's architecture.
    qint64 constantBytes;       ///< 0 where any buffer may be constant.
};

constexpr auto extensionsOfAll = "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics "
                                 "cl_khr_global_int32_extended_atomics cl_khr_local_int32_base_atomics "
                                 "cl_khr_local_int32_extended_atomics cl_khr_int64_base_atomics "
                                 "cl_khr_int64_extended_atomics cl_khr_3d_image_writes cl_khr_fp64";
constexpr auto featuresOfAll = "__opencl_c_int64 __opencl_c_fp64 __opencl_c_images __opencl_c_3d_image_writes";
constexpr auto featuresOfOpenCl2 =
    "__opencl_c_read_write_images __opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst "
    "__opencl_c_atomic_scope_device __opencl_c_atomic_scope_all_devices __opencl_c_generic_address_space "
    "__opencl_c_program_scope_global_variables __opencl_c_work_group_collective_functions __opencl_c_subgroups "
    "__opencl_c_pipes";

constexpr std::array vendorRows{
    VendorRow{"AMD", "OpenCL 2.0", "CL1.1 CL1.2 CL2.0",
              "cl_khr_fp16 cl_khr_subgroups cl_khr_depth_images cl_khr_image2d_from_buffer "
              "cl_amd_device_attribute_query cl_amd_media_ops cl_amd_media_ops2",
              featuresOfOpenCl2, "-target amdgcn-amd-amdhsa -mcpu=%1 -D__OPENCL_VERSION__=200", 0},
    VendorRow{"Intel", "OpenCL 3.0", "CL1.1 CL1.2 CL2.0 CL3.0",
              "cl_khr_fp16 cl_khr_subgroups cl_khr_subgroup_extended_types cl_khr_subgroup_non_uniform_vote "
              "cl_khr_subgroup_ballot cl_khr_subgroup_non_uniform_arithmetic cl_khr_subgroup_shuffle "
              "cl_khr_subgroup_shuffle_relative cl_khr_subgroup_clustered_reduce cl_intel_subgroups "
              "cl_intel_subgroups_char cl_intel_subgroups_short cl_intel_subgroups_long "
              "cl_intel_required_subgroup_size cl_intel_split_work_group_barrier cl_intel_device_attribute_query",
              featuresOfOpenCl2, "", 0},
    VendorRow{"NVIDIA", "OpenCL 3.0", "CL1.1 CL1.2 CL3.0",
              "cl_nv_compiler_options cl_nv_device_attribute_query cl_nv_pragma_unroll", "",
              "-target nvptx64-unknown-nvidiacl -fasm -D__OPENCL_VERSION__=300 -D__NV_CL_C_VERSION=120 -U__CUDA_ARCH__",
              65536},
    VendorRow{"Khronos", "OpenCL 3.0", "CL1.1 CL1.2 CL2.0 CL3.0", "cl_khr_fp16 cl_khr_subgroups cl_khr_depth_images",
              featuresOfOpenCl2, "-target spir64 -D__OPENCL_VERSION__=300", 0},
};

QStringList capabilitiesOf(const Chip &chip, const QString &common, const QString &vendors)
{
    QStringList names = (common + ' ' + vendors).split(' ', Qt::SkipEmptyParts);
    names.removeIf([&](const QString &name) { return chip.lacks.contains(name); });
    return names;
}

QString lettersAndDigitsOf(const QString &text)
{
    static const QRegularExpression other(R"([\W_]+)");
    return text.toLower().remove(other);
}

/// Whether the text is the whole name or some whole words of it: "RX 580" is no part of "Radeon RX 5800".
bool namesProduct(const QString &text, const QString &product, bool reachesItsEnd)
{
    const QStringList words = product.split(QRegularExpression("[ -]"));
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype end = reachesItsEnd ? words.size() : first + 1; end <= words.size(); ++end) {
            if (lettersAndDigitsOf(words.mid(first, end - first).join(' ')) == lettersAndDigitsOf(text))
                return true;
        }
    }
    return false;
}

QList<Target> oneOfEachVendor(const QList<Target> &targets)
{
    QList<Target> firsts;
    for (const Vendor vendor : {Vendor::Amd, Vendor::Intel, Vendor::Nvidia})
        firsts << *std::ranges::find(targets, vendor, [](const Target &target) { return target.chip.vendor; });
    if (std::ranges::any_of(firsts, &Target::isAvailable))
        firsts.removeIf([](const Target &target) { return !target.isAvailable(); });
    return firsts;
}

Expected<QList<Target>> targetsNamed(const QList<Target> &targets, const QString &selector)
{
    const QString key = selector.trimmed().toLower();
    if (key == "all")
        return oneOfEachVendor(targets);
    for (const Target &target : targets) {
        if (QStringList{target.chip.id(), target.device.id().section(':', -1), keyOf(target.chip.vendor)}.contains(key))
            return QList{target};
    }

    // A card with more memory or a higher clock has the chip of its namesake.
    static const QRegularExpression variant(R"((\s*(ti|super))+$)");
    for (const bool reachesItsEnd : {true, false}) {
        QList<Target> named = targets;
        named.removeIf([&](const Target &target) {
            return std::ranges::none_of(target.chip.products, [&](const QString &product) {
                return namesProduct(QString(key).remove(variant).remove(QRegularExpression("^(amd|intel|nvidia)\\W+")),
                                    product, reachesItsEnd);
            });
        });
        QStringList ids;
        for (const Target &target : std::as_const(named))
            ids << target.chip.id();
        if (ids.size() > 1)
            return failure(subst(Tr::tr("'%1' names several targets: %2"), selector, ids.join(", ")));
        if (ids.size() == 1)
            return named;
    }
    return failure(subst(Tr::tr("No target matches '%1'. 'kiln-cli targets' lists them."), selector));
}

} // namespace

bool Target::matches(const QString &text) const
{
    return std::ranges::any_of(chip.products + QStringList{chip.id()}, [&](const QString &name) {
        return lettersAndDigitsOf(device.vendor + name).contains(lettersAndDigitsOf(text));
    });
}

Device deviceOf(const Chip &chip)
{
    const VendorRow &row = vendorRows.at(size_t(chip.vendor));
    Device device;
    device.driver = targetsDriver;
    device.index = int(std::ranges::find(chipTable(), chip.id(), &Chip::id) - chipTable().begin());
    device.target = chip.id();
    device.isEstimate = chip.vendor == Vendor::Nvidia;
    device.name = chip.products.first() + (chip.architecture.isEmpty() ? "" : " (" + chip.architecture + ')');
    device.vendor = row.name;
    device.platform = "Target of " + device.vendor;
    device.type = chip.vendor == Vendor::SpirV ? DeviceType::Other : DeviceType::Gpu;
    device.version = row.version;
    device.languageVersions = QString(row.languages).split(' ');
    device.extensions = capabilitiesOf(chip, extensionsOfAll, row.extensions);
    device.features = capabilitiesOf(chip, featuresOfAll, row.features);
    device.imageSupport = device.features.contains("__opencl_c_images");
    device.singleConfig = InfinityAndNan | RoundToNearest | FusedMultiplyAdd | CorrectlyRoundedDivideSqrt;
    device.maxWorkGroupSize = chip.maxWorkGroupSize;
    if (const qint64 most = chip.maxWorkGroupSize; most > 0)
        device.maxWorkItemSizes = {most, most, chip.vendor == Vendor::Nvidia ? 64 : most};
    device.localMemSize = chip.localKibibytes * 1024;
    device.maxConstantBufferSize = row.constantBytes;
    if (*row.clangArguments) {
        device.clangArguments = QString(row.clangArguments).replace("%1", chip.architecture).split(' ');
        device.clangArguments << "-D__IMAGE_SUPPORT__" << "-Xclang"
                              << "-cl-ext=+" + (device.extensions + device.features).join(",+");
        for (const QString &extension : std::as_const(device.extensions))
            device.clangArguments << "-D" + extension;
    }
    // Else Clang looks for ROCm even to read a source. A build names the libraries itself.
    if (chip.vendor == Vendor::Amd)
        device.clangArguments << "-nogpulib";
    return device;
}

QList<Target> allTargets()
{
    static const QRegularExpression relevant("^(IGC_|CCC_OVERRIDE_OPTIONS=|CPATH=|C_INCLUDE_PATH=|LD_LIBRARY_PATH=)");
    QStringList environment = QProcessEnvironment::systemEnvironment().toStringList().filter(relevant);
    environment.sort();

    QList<Target> targets;
    Toolchain tools;
    QStringList fingerprint;
    for (const Chip &chip : chipTable()) {
        if (targets.isEmpty() || targets.last().chip.vendor != chip.vendor) {
            tools = findToolchain(chip.vendor);
            fingerprint = tools.fingerprint() + environment;
        }
        Device device = deviceOf(chip);
        device.compilerAvailable = device.linkerAvailable = tools.canBuild;
        device.environment = fingerprint;
        // A chip that is newer than ROCm's library gets the built-in functions of the generation before it.
        if (chip.vendor == Vendor::Amd && tools.canBuild)
            device.isEstimate = !QFileInfo::exists(tools.library + '/' + amdChipFile(chip));
        targets << Target{chip, device, tools.needs};
    }
    return targets;
}

Expected<QList<Target>> selectTargets(const QList<Target> &targets, const QStringList &selectors)
{
    QList<Target> selected;
    for (const QString &selector : selectors) {
        KILN_TRY(const QList<Target> named, targetsNamed(targets, selector));
        for (const Target &target : named) {
            if (std::ranges::none_of(selected, [&](const Target &each) { return each.chip.id() == target.chip.id(); }))
                selected << target;
        }
    }
    return selected;
}

QString whyUnavailable(const Device &target)
{
    const Toolchain tools = findToolchain(chipTable().value(target.index).vendor);
    if (tools.canBuild)
        return subst(Tr::tr("The compiler for %1 has just been installed. Look for devices again."), target.label());
    return subst(Tr::tr("The compiler for %1 is not installed. To get it: %2"), target.label(), tools.needs);
}

QString whyNotRunnable(const Device &target)
{
    return subst(Tr::tr("%1 is a target: Kiln builds for it, and cannot run anything there. Choose a real device."),
                 target.label());
}

} // namespace kiln
