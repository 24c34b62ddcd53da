#pragma once

#include "core/base/wire.h"
#include "core/model/driver_traits.h"

#include <QStringList>

namespace kiln {

enum class DeviceType { Gpu, Cpu, Accelerator, Simulator, Other };

/// The bits of cl_device_fp_config.
enum FloatCapability : quint64 {
    Denormals = 1 << 0,
    InfinityAndNan = 1 << 1,
    RoundToNearest = 1 << 2,
    RoundToZero = 1 << 3,
    RoundToInfinity = 1 << 4,
    FusedMultiplyAdd = 1 << 5,
    SoftFloat = 1 << 6,
    CorrectlyRoundedDivideSqrt = 1 << 7,
};

struct Device {
    QString remote; ///< The name of the remote that it is on; empty on this machine.
    QString driver; ///< The stem of its ICD file, such as "pocl".
    int index = 0;  ///< Among the driver's devices.

    // Of a target: a chip that is not in the machine, and for which a compiler builds without a driver.
    QString target;             ///< Its id, such as "amd:gfx1030".
    bool isEstimate = false;    ///< Its compiler is not the one in the vendor's driver.
    QStringList clangArguments; ///< If its compiler is Clang: the architecture, the extensions and the macros.

    QString name;
    QString vendor;
    QString platform;
    DeviceType type = DeviceType::Other;
    QString version;
    QString driverVersion;
    QString platformVersion;
    QStringList languageVersions; ///< Values of -cl-std, oldest first.
    QStringList extensions;
    QStringList features;    ///< OpenCL C 3.0 feature macros.
    QStringList environment; ///< The variables that can change what the driver builds, as NAME=VALUE.

    bool compilerAvailable = false;
    bool linkerAvailable = false;
    bool imageSupport = false;
    bool littleEndian = true;
    bool nonUniformWorkGroups = false;
    quint64 halfConfig = 0;
    quint64 singleConfig = 0;
    quint64 doubleConfig = 0;

    qint64 addressBits = 64;
    qint64 computeUnits = 0;
    qint64 clockMhz = 0;
    qint64 maxWorkGroupSize = 0;
    QList<qint64> maxWorkItemSizes;
    qint64 globalMemSize = 0;
    qint64 maxMemAllocSize = 0;
    qint64 localMemSize = 0;
    qint64 maxConstantBufferSize = 0;
    qint64 maxConstantArgs = 0;
    qint64 maxParameterSize = 0;
    qint64 printfBufferSize = 0;
    qint64 preferredVectorWidthFloat = 0;
    QList<qint64> maxImage2dSize;
    QList<qint64> maxImage3dSize;

    bool isTarget() const { return !target.isEmpty(); }
    /// Such as "pocl:0", "gpu-box/nvidia:1" or "amd:gfx1030". It survives a restart.
    QString id() const;
    /// What tells this device from others in little space, such as "PoCL" or "NVIDIA H100 on gpu-box".
    QString label() const;

    const DriverTraits &traits() const { return traitsOfPlatform(platform); }

    KILN_WIRE(remote, driver, index, target, isEstimate, clangArguments, name, vendor, platform, type, version,
              driverVersion, platformVersion, languageVersions, extensions, features, environment, compilerAvailable,
              linkerAvailable, imageSupport, littleEndian, nonUniformWorkGroups, halfConfig, singleConfig, doubleConfig,
              addressBits, computeUnits, clockMhz, maxWorkGroupSize, maxWorkItemSizes, globalMemSize, maxMemAllocSize,
              localMemSize, maxConstantBufferSize, maxConstantArgs, maxParameterSize, printfBufferSize,
              preferredVectorWidthFloat, maxImage2dSize, maxImage3dSize)
};

/// For a CL_DEVICE_VERSION. Before 1.2 there is no compiling and linking apart, no argument info and no clCreateImage.
bool isBeforeOpenCl12(const QString &deviceVersion);

/// Why a driver, or a whole remote, offers no device.
struct DriverProblem {
    QString remote;
    QString driver; ///< Empty if the remote itself cannot be reached.
    QString message;

    QString label() const;
};

/// "gpu", "cpu", "accelerator", "simulator" or "other".
QString keyOf(DeviceType type);

} // namespace kiln
