#include "core/model/device.h"

#include "core/base/tr.h"

namespace kiln {

QString Device::id() const
{
    if (isTarget())
        return target;
    return (remote.isEmpty() ? "" : remote + '/') + driver + ':' + QString::number(index);
}

QString Device::label() const
{
    if (isTarget())
        return name;
    QString label = name;
    if (*traits().shortName && (type == DeviceType::Cpu || traits().isSimulator))
        label = traits().shortName;
    if (index > 0)
        label += " #" + QString::number(index + 1);
    return remote.isEmpty() ? label : subst(Tr::tr("%1 on %2"), label, remote);
}

bool isBeforeOpenCl12(const QString &deviceVersion)
{
    return deviceVersion.startsWith("OpenCL 1.0") || deviceVersion.startsWith("OpenCL 1.1");
}

QString DriverProblem::label() const
{
    return remote.isEmpty() || driver.isEmpty() ? remote + driver : remote + '/' + driver;
}

QString keyOf(DeviceType type)
{
    return QStringList{"gpu", "cpu", "accelerator", "simulator"}.value(int(type), "other");
}

} // namespace kiln
