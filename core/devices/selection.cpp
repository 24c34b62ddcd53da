#include "core/devices/selection.h"

#include "core/base/tr.h"

namespace kiln {
namespace {

QList<Device> devicesMatching(const QList<Device> &devices, const QString &selector)
{
    if (const auto exact = std::ranges::find(devices, selector, &Device::id); exact != devices.end())
        return {*exact};
    QList<Device> matching = devices;
    if (selector.compare("all", Qt::CaseInsensitive) != 0) {
        matching.removeIf([&](const Device &device) {
            return QStringList{device.name, device.platform, device.driver, device.remote}
                .filter(selector, Qt::CaseInsensitive)
                .isEmpty();
        });
    }
    return matching;
}

} // namespace

Expected<QList<Device>> selectDevices(const QList<Device> &devices, const QStringList &selectors)
{
    if (devices.isEmpty())
        return failure(noDeviceAdvice());
    if (selectors.isEmpty()) {
        const auto rank = [](const Device &device) {
            return std::pair(device.type != DeviceType::Gpu, device.type == DeviceType::Simulator);
        };
        return QList{*std::ranges::min_element(devices, {}, rank)};
    }

    QList<Device> selected;
    for (const QString &selector : selectors) {
        const QList<Device> matching = devicesMatching(devices, selector);
        if (matching.isEmpty()) {
            QStringList names;
            for (const Device &device : devices)
                names << QString("%1 (%2)").arg(device.id(), device.name);
            return failure(subst(Tr::tr("No device matches '%1'. There are: %2"), selector, names.join(", ")));
        }
        for (const Device &device : matching) {
            if (!std::ranges::count(selected, device.id(), &Device::id))
                selected << device;
        }
    }
    return selected;
}

QString noDeviceAdvice()
{
    return Tr::tr("No OpenCL device was found. Install the OpenCL driver of your GPU, or PoCL for the CPU (on Debian "
                  "and Ubuntu: sudo apt install pocl-opencl-icd).");
}

} // namespace kiln
