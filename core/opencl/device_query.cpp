#include "core/opencl/device_query.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace kiln::opencl {
namespace {

DeviceType typeOfDevice(const Device &device, cl_device_type bits)
{
    if (device.traits().isSimulator)
        return DeviceType::Simulator;
    if (bits & CL_DEVICE_TYPE_GPU)
        return DeviceType::Gpu;
    if (bits & CL_DEVICE_TYPE_CPU)
        return DeviceType::Cpu;
    return bits & CL_DEVICE_TYPE_ACCELERATOR ? DeviceType::Accelerator : DeviceType::Other;
}

QStringList languageVersionsOf(cl_device_id id)
{
    QStringList versions;
    for (const cl_name_version &entry :
         query<QList<cl_name_version>>(clGetDeviceInfo, CL_DEVICE_OPENCL_C_ALL_VERSIONS, id))
        versions << QString("CL%1.%2").arg(CL_VERSION_MAJOR(entry.version)).arg(CL_VERSION_MINOR(entry.version));
    // Before OpenCL 3.0 a device names only its newest version, as "OpenCL C 1.2 ...".
    const QString newest = "CL" + query<QString>(clGetDeviceInfo, CL_DEVICE_OPENCL_C_VERSION, id).section(' ', 2, 2);
    for (const QString version : {"CL1.1", "CL1.2", "CL2.0"}) {
        if (version <= newest)
            versions << version;
    }
    versions.removeAll("CL1.0"); // -cl-std has no such value
    versions.removeDuplicates();
    versions.sort();
    return versions;
}

} // namespace

QStringList driverEnvironment()
{
    // The library path chooses the ICD loader, and with it whether there are layers.
    static const QRegularExpression relevant("^(POCL_(?!CACHE_DIR)|OCLGRIND_|RUSTICL_|CLOVER_|AMD_OCL_|IGC_|CL_CONFIG_|"
                                             "CPATH=|C_INCLUDE_PATH=|OPENCL_LAYER|LD_LIBRARY_PATH=|LD_PRELOAD=)");
    QStringList settings = QProcessEnvironment::systemEnvironment().toStringList().filter(relevant);
    settings.sort();
    return settings;
}

QList<cl_platform_id> platforms()
{
    cl_uint count = 0;
    clGetPlatformIDs(0, nullptr, &count);
    QList<cl_platform_id> ids(count);
    return count > 0 && clGetPlatformIDs(count, ids.data(), nullptr) == CL_SUCCESS ? ids : QList<cl_platform_id>();
}

QList<cl_device_id> devices()
{
    QList<cl_device_id> all;
    for (cl_platform_id platform : platforms()) {
        cl_uint count = 0;
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
        QList<cl_device_id> ids(count);
        if (count > 0 && clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids.data(), nullptr) == CL_SUCCESS)
            all << ids;
    }
    return all;
}

bool hasOpenCl12(cl_device_id device)
{
    return !isBeforeOpenCl12(query<QString>(clGetDeviceInfo, CL_DEVICE_VERSION, device));
}

Device describeDevice(cl_device_id id)
{
    const auto text = [id](cl_uint name) { return query<QString>(clGetDeviceInfo, name, id).trimmed(); };
    const auto uint32 = [id](cl_uint name) { return qint64(query<cl_uint>(clGetDeviceInfo, name, id)); };
    const auto uint64 = [id](cl_uint name) { return qint64(query<cl_ulong>(clGetDeviceInfo, name, id)); };
    const auto size = [id](cl_uint name) { return qint64(query<size_t>(clGetDeviceInfo, name, id)); };
    auto *const platform = query<cl_platform_id>(clGetDeviceInfo, CL_DEVICE_PLATFORM, id);

    Device device;
    device.name = text(CL_DEVICE_NAME);
    device.vendor = text(CL_DEVICE_VENDOR);
    device.platform = query<QString>(clGetPlatformInfo, CL_PLATFORM_NAME, platform).trimmed();
    device.type = typeOfDevice(device, uint64(CL_DEVICE_TYPE));
    device.version = text(CL_DEVICE_VERSION);
    device.driverVersion = text(CL_DRIVER_VERSION);
    device.platformVersion = query<QString>(clGetPlatformInfo, CL_PLATFORM_VERSION, platform).trimmed();
    device.languageVersions = languageVersionsOf(id);
    device.extensions = text(CL_DEVICE_EXTENSIONS).split(' ', Qt::SkipEmptyParts);
    for (const cl_name_version &feature :
         query<QList<cl_name_version>>(clGetDeviceInfo, CL_DEVICE_OPENCL_C_FEATURES, id))
        device.features << QString::fromUtf8(feature.name, qsizetype(qstrnlen(feature.name, sizeof feature.name)));

    device.compilerAvailable = uint32(CL_DEVICE_COMPILER_AVAILABLE);
    device.linkerAvailable = uint32(CL_DEVICE_LINKER_AVAILABLE);
    device.imageSupport = uint32(CL_DEVICE_IMAGE_SUPPORT);
    device.littleEndian = uint32(CL_DEVICE_ENDIAN_LITTLE);
    device.nonUniformWorkGroups =
        device.version.startsWith("OpenCL 2.") || uint32(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT);
    constexpr cl_uint halfFpConfig = 0x1033; // of cl_khr_fp16
    device.halfConfig = device.extensions.contains("cl_khr_fp16") ? uint64(halfFpConfig) : 0;
    device.singleConfig = uint64(CL_DEVICE_SINGLE_FP_CONFIG);
    device.doubleConfig = uint64(CL_DEVICE_DOUBLE_FP_CONFIG);

    device.addressBits = uint32(CL_DEVICE_ADDRESS_BITS);
    device.computeUnits = uint32(CL_DEVICE_MAX_COMPUTE_UNITS);
    device.clockMhz = uint32(CL_DEVICE_MAX_CLOCK_FREQUENCY);
    device.maxWorkGroupSize = size(CL_DEVICE_MAX_WORK_GROUP_SIZE);
    for (const size_t extent : query<QList<size_t>>(clGetDeviceInfo, CL_DEVICE_MAX_WORK_ITEM_SIZES, id))
        device.maxWorkItemSizes << qint64(extent);
    device.globalMemSize = uint64(CL_DEVICE_GLOBAL_MEM_SIZE);
    device.maxMemAllocSize = uint64(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    device.localMemSize = uint64(CL_DEVICE_LOCAL_MEM_SIZE);
    device.maxConstantBufferSize = uint64(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
    device.maxConstantArgs = uint32(CL_DEVICE_MAX_CONSTANT_ARGS);
    device.maxParameterSize = size(CL_DEVICE_MAX_PARAMETER_SIZE);
    device.printfBufferSize = size(CL_DEVICE_PRINTF_BUFFER_SIZE);
    device.preferredVectorWidthFloat = uint32(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT);
    device.maxImage2dSize = {size(CL_DEVICE_IMAGE2D_MAX_WIDTH), size(CL_DEVICE_IMAGE2D_MAX_HEIGHT)};
    device.maxImage3dSize = {size(CL_DEVICE_IMAGE3D_MAX_WIDTH), size(CL_DEVICE_IMAGE3D_MAX_HEIGHT),
                             size(CL_DEVICE_IMAGE3D_MAX_DEPTH)};
    return device;
}

} // namespace kiln::opencl
