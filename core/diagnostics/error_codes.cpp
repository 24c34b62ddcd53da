#include "core/diagnostics/error_codes.h"

#include "core/base/tr.h"

#include <QHash>

namespace kiln {

QString describeErrorCode(int code)
{
    static const QHash<int, std::pair<QString, QString>> table{
        {-1, {"CL_DEVICE_NOT_FOUND", Tr::tr("no such device was found")}},
        {-2, {"CL_DEVICE_NOT_AVAILABLE", Tr::tr("the device is not available now")}},
        {-3, {"CL_COMPILER_NOT_AVAILABLE", Tr::tr("the device has no compiler, and takes only binaries")}},
        {-4, {"CL_MEM_OBJECT_ALLOCATION_FAILURE", Tr::tr("the device has no room for a buffer or image")}},
        {-5, {"CL_OUT_OF_RESOURCES", Tr::tr("the device ran out of resources, or a kernel made an invalid access")}},
        {-6, {"CL_OUT_OF_HOST_MEMORY", Tr::tr("the driver ran out of host memory")}},
        {-7, {"CL_PROFILING_INFO_NOT_AVAILABLE", Tr::tr("the driver did not time the command")}},
        {-10, {"CL_IMAGE_FORMAT_NOT_SUPPORTED", Tr::tr("the device lacks this image format")}},
        {-11, {"CL_BUILD_PROGRAM_FAILURE", Tr::tr("the program did not build")}},
        {-14, {"CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", Tr::tr("the command failed on the device")}},
        {-15, {"CL_COMPILE_PROGRAM_FAILURE", Tr::tr("the source did not compile")}},
        {-16, {"CL_LINKER_NOT_AVAILABLE", Tr::tr("the device has no linker")}},
        {-17, {"CL_LINK_PROGRAM_FAILURE", Tr::tr("the program did not link")}},
        {-19, {"CL_KERNEL_ARG_INFO_NOT_AVAILABLE", Tr::tr("the driver kept no argument info")}},
        {-30, {"CL_INVALID_VALUE", Tr::tr("the driver refused a value")}},
        {-32, {"CL_INVALID_PLATFORM", Tr::tr("the platform is not valid")}},
        {-33, {"CL_INVALID_DEVICE", Tr::tr("the device is not valid")}},
        {-34, {"CL_INVALID_CONTEXT", Tr::tr("the context is not valid")}},
        {-36,
         {"CL_INVALID_COMMAND_QUEUE", Tr::tr("the queue is not valid, often after a kernel made an invalid access")}},
        {-38, {"CL_INVALID_MEM_OBJECT", Tr::tr("a buffer or image is not valid")}},
        {-39, {"CL_INVALID_IMAGE_FORMAT_DESCRIPTOR", Tr::tr("the channel order and type do not go together")}},
        {-40, {"CL_INVALID_IMAGE_SIZE", Tr::tr("the device cannot hold an image of this size")}},
        {-41, {"CL_INVALID_SAMPLER", Tr::tr("the sampler is not valid")}},
        {-42, {"CL_INVALID_BINARY", Tr::tr("the binary is not valid for this device")}},
        {-43, {"CL_INVALID_BUILD_OPTIONS", Tr::tr("the driver refused a build option")}},
        {-44, {"CL_INVALID_PROGRAM", Tr::tr("the program is not valid")}},
        {-45, {"CL_INVALID_PROGRAM_EXECUTABLE", Tr::tr("the program is not a built executable")}},
        {-46, {"CL_INVALID_KERNEL_NAME", Tr::tr("the program has no kernel of this name")}},
        {-47, {"CL_INVALID_KERNEL_DEFINITION", Tr::tr("the kernel's definition is not valid")}},
        {-48, {"CL_INVALID_KERNEL", Tr::tr("the kernel is not valid")}},
        {-49, {"CL_INVALID_ARG_INDEX", Tr::tr("the kernel has fewer arguments")}},
        {-50, {"CL_INVALID_ARG_VALUE", Tr::tr("an argument's value is not valid")}},
        {-51, {"CL_INVALID_ARG_SIZE", Tr::tr("an argument has the wrong size")}},
        {-52, {"CL_INVALID_KERNEL_ARGS", Tr::tr("an argument was not set")}},
        {-53, {"CL_INVALID_WORK_DIMENSION", Tr::tr("the number of dimensions is not valid")}},
        {-54, {"CL_INVALID_WORK_GROUP_SIZE", Tr::tr("the work-group is uneven, too large or not the required one")}},
        {-55, {"CL_INVALID_WORK_ITEM_SIZE", Tr::tr("the work-group is too long in one dimension")}},
        {-56, {"CL_INVALID_GLOBAL_OFFSET", Tr::tr("the global offset is not valid")}},
        {-59, {"CL_INVALID_OPERATION", Tr::tr("the driver cannot do this with these inputs")}},
        {-61, {"CL_INVALID_BUFFER_SIZE", Tr::tr("the device cannot hold a buffer of this size")}},
        {-63, {"CL_INVALID_GLOBAL_WORK_SIZE", Tr::tr("the global size is not valid")}},
        {-65, {"CL_INVALID_IMAGE_DESCRIPTOR", Tr::tr("the image's description is not valid")}},
        {-66, {"CL_INVALID_COMPILER_OPTIONS", Tr::tr("the driver refused a compile option")}},
        {-67, {"CL_INVALID_LINKER_OPTIONS", Tr::tr("the driver refused a link option")}},
    };
    const auto found = table.find(code);
    if (found == table.end())
        return subst(Tr::tr("error code %1, which OpenCL does not define for this call"), code);
    return subst("%1 (%2): %3", found->first, code, found->second);
}

} // namespace kiln
