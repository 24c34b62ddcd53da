#include "core/run/device_limits.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/options/language.h"
#include "core/run/values.h"

namespace kiln {
namespace {

qint64 groupLimitOf(const Kernel &kernel, const Device &device)
{
    return kernel.workGroupSize > 0 && !device.traits().understatesWorkGroupSize ? kernel.workGroupSize
                                                                                 : device.maxWorkGroupSize;
}

/// The nearest work-group below the launch's own that keeps every rule.
QList<qint64> workableGroup(const BoundLaunch &launch, const Kernel &kernel, const Device &device)
{
    const qint64 limit = std::clamp<qint64>(groupLimitOf(kernel, device), 1, 1 << 20);
    QList<qint64> group = launch.local;
    const auto shrink = [&](qsizetype axis, qint64 most) {
        group[axis] = std::max<qint64>(1, std::min({most, limit, device.maxWorkItemSizes.value(axis, limit)}));
        while (launch.global[axis] % group[axis] != 0)
            --group[axis];
    };
    for (qsizetype axis = 0; axis < group.size(); ++axis)
        shrink(axis, group[axis]);
    while (productOf(group) > limit) {
        const qsizetype longest = std::ranges::max_element(group) - group.begin();
        shrink(longest, group[longest] - 1);
    }
    return group;
}

bool allowsUnevenGroups(const BuildResult &build)
{
    const OptionLine options(build.options);
    const Language asked = languageNamed(options.value("-cl-std=")).value_or(Language());
    return build.device.nonUniformWorkGroups && asked.version >= 200 && !options.has("-cl-uniform-work-group-size");
}

Expected<> checkWorkGroup(const BoundLaunch &launch, const Kernel &kernel, const BuildResult &build)
{
    if (launch.local.isEmpty())
        return {};
    const Device &device = build.device;
    const QString local = extentsText(launch.local);
    if (launch.local.size() != launch.global.size() || std::ranges::min(launch.local) < 1)
        return failure(
            subst(Tr::tr("The work-group %1 does not suit the global size %2."), local, extentsText(launch.global)));

    const QList<qint64> &required = kernel.requiredWorkGroupSize;
    if (!required.isEmpty() && (launch.local + QList<qint64>{1, 1}).first(3) != required) {
        return failure(subst(Tr::tr("The work-group is %1, and the reqd_work_group_size of %2 demands %3."), local,
                             kernel.name, extentsText(required)));
    }
    const QString workable = extentsText(workableGroup(launch, kernel, device));
    if (productOf(launch.local) > groupLimitOf(kernel, device)) {
        return failure(subst(Tr::tr("The work-group %1 is too large: %2 allows %3 work-items for this kernel. A local "
                                    "size of %4 would work."),
                             local, device.label(), groupLimitOf(kernel, device), workable));
    }
    QList<qint64> roundedUp;
    for (qsizetype axis = 0; axis < launch.local.size(); ++axis) {
        const qint64 extent = launch.local[axis];
        if (const qint64 most = device.maxWorkItemSizes.value(axis, extent); extent > most) {
            return failure(subst(Tr::tr("The work-group %1 is too large: %2 allows %3 in dimension %4. A local size "
                                        "of %5 would work."),
                                 local, device.label(), most, axis, workable));
        }
        roundedUp << productOf({(launch.global[axis] - 1) / extent + 1, extent});
    }
    if (roundedUp == launch.global || allowsUnevenGroups(build))
        return {};
    const QString rule =
        subst(Tr::tr("The global size %1 is not a multiple of the local size %2."), extentsText(launch.global), local);
    if (!required.isEmpty())
        return failure(subst(Tr::tr("%1 A global size of %2 would work."), rule, extentsText(roundedUp)));
    return failure(subst(Tr::tr("%1 A global size of %2, or a local size of %3, would work."), rule,
                         extentsText(roundedUp), workable));
}

Expected<> checkIndexRange(const BoundLaunch &launch, const Device &device)
{
    const qint64 most = device.addressBits < 64 ? qint64(UINT_MAX) : std::numeric_limits<qint64>::max() - 1;
    bool fits = productOf(launch.global) <= most;
    for (qsizetype axis = 0; axis < launch.offset.size(); ++axis)
        fits = fits && launch.offset[axis] <= most - launch.global.value(axis);
    if (!fits)
        return failure(subst(Tr::tr("The global size and offset may reach up to %1 on %2."), most, device.label()));
    return {};
}

Expected<> checkImage(const BoundArgument &image, const Device &device)
{
    if (!device.imageSupport)
        return failure(subst(Tr::tr("%1 has no images."), device.label()));
    if (isBeforeOpenCl12(device.version))
        return failure(subst(Tr::tr("Kiln passes images from OpenCL 1.2 on, and %1 has %2."), device.label(),
                             device.version.left(10)));
    const QList<qint64> most = image.imageType == "image3d_t" ? device.maxImage3dSize : device.maxImage2dSize;
    const qsizetype axes = image.shape.size() - (image.imageType.contains("array") ? 1 : 0);
    for (qsizetype axis = 0; axis < std::min(axes, most.size()); ++axis) {
        if (image.shape[axis] > most[axis]) {
            return failure(subst(Tr::tr("The image is %1, and %2 allows up to %3."), extentsText(image.shape),
                                 device.label(), extentsText(most)));
        }
    }
    return {};
}

Expected<> checkAllocation(const BoundArgument &argument, AddressSpace address, const Device &device)
{
    const auto tooLarge = [&](const QString &sentence, qint64 limit) {
        return failure(subst(sentence, argument.count(), argument.type.name, sizeText(argument.byteSize()),
                             device.label(), sizeText(limit), limit / argument.type.size));
    };
    if (address == AddressSpace::Constant && argument.byteSize() > device.maxConstantBufferSize) {
        return tooLarge(Tr::tr("%1 elements of %2 take %3, and %4 allows a constant buffer of %5. A count of %6 would "
                               "work, and so would global memory."),
                        device.maxConstantBufferSize);
    }
    if (const qint64 limit = std::min(device.maxMemAllocSize, limits::bufferBytes); argument.byteSize() > limit)
        return tooLarge(Tr::tr("%1 elements of %2 take %3, and the limit on %4 is %5. A count of %6 would work."),
                        limit);
    return {};
}

Expected<> checkMemory(const BoundLaunch &launch, const Kernel &kernel, const Device &device)
{
    qint64 localLeft = std::max<qint64>(0, device.localMemSize - kernel.localMemory);
    qint64 total = 0;
    for (qsizetype index = 0; index < launch.arguments.size(); ++index) {
        const BoundArgument &argument = launch.arguments[index];
        const QString place = subst(Tr::tr("argument '%1'"), argument.name);
        if (argument.kind == BoundArgument::Kind::Image)
            KILN_CHECK(under(place, checkImage(argument, device)));
        if (argument.isMemory()) {
            KILN_CHECK(under(place, checkAllocation(argument, kernel.arguments.value(index).address, device)));
            total += argument.byteSize();
        }
        if (argument.kind != BoundArgument::Kind::Local)
            continue;
        if (argument.byteSize() > localLeft) {
            return failure(
                subst(Tr::tr("%1: It takes %2 of local memory, and %3 has %4 left of %5. A count of %6 would "
                             "work."),
                      place, sizeText(argument.byteSize()), device.label(), sizeText(localLeft),
                      sizeText(device.localMemSize), localLeft / argument.type.size));
        }
        localLeft -= argument.byteSize();
    }
    if (kernel.localMemory > device.localMemSize) {
        return failure(subst(Tr::tr("The kernel declares %1 of local memory, and %2 has %3."),
                             sizeText(kernel.localMemory), device.label(), sizeText(device.localMemSize)));
    }
    if (total > device.globalMemSize) {
        return failure(subst(Tr::tr("The buffers take %1 together, and %2 has %3."), sizeText(total), device.label(),
                             sizeText(device.globalMemSize)));
    }
    return {};
}

} // namespace

Expected<> checkLimits(const LaunchPlan &plan, const BuildResult &build)
{
    if (!build.device.littleEndian)
        return failure(subst(Tr::tr("%1 is big-endian, and Kiln's data are little-endian."), build.device.label()));
    if (!plan.refusal.isEmpty())
        return failure(plan.refusal);
    for (const BoundLaunch &launch : plan.steps) {
        const auto kernel = std::ranges::find(build.kernels, launch.kernel, &Kernel::name);
        if (kernel == build.kernels.end())
            return failure(subst(Tr::tr("The program has no kernel '%1'."), launch.kernel));
        const QString place = subst(Tr::tr("launch '%1'"), launch.name);
        KILN_CHECK(under(place, checkIndexRange(launch, build.device)));
        KILN_CHECK(under(place, checkWorkGroup(launch, *kernel, build)));
        KILN_CHECK(under(place, checkMemory(launch, *kernel, build.device)));
    }
    return {};
}

QString simulationWarning(const LaunchPlan &plan)
{
    constexpr qint64 comfortable = 1 << 18;
    qint64 items = 0;
    for (const BoundLaunch &launch : plan.steps)
        items = std::max(items, productOf(launch.global));
    if (items <= comfortable)
        return {};
    return subst(Tr::tr("This launch has %1 work-items, and Oclgrind simulates every instruction of each, which may "
                        "take minutes. Most faults also show with %2 or fewer."),
                 items, comfortable);
}

} // namespace kiln
