#include "core/layer/driver_tables.h"

#include "core/layer/calls.h"
#include "core/layer/mapped_file.h"
#include "core/layer/request.h"

#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <sys/mman.h>
#include <unistd.h>

namespace kiln::layer {
namespace {

struct PatchedDriver {
    cl_icd_dispatch *table = nullptr;
    size_t size = 0;
    cl_icd_dispatch original = {};
};

/// It is complete before the loader lets any call through.
auto &patchedDrivers = *new std::vector<PatchedDriver>;

cl_icd_dispatch *tableOf(const void *object)
{
    return *static_cast<cl_icd_dispatch *const *>(object);
}

/// The object by which a loader chooses the driver.
const void *deciderOf(const void *first, const auto &...)
{
    return first;
}

const void *deciderOf(cl_uint, const cl_event *events)
{
    return events[0];
}

template <auto call, typename Result, typename... Parameters>
Result callPatchedDriver(Parameters... arguments)
{
    const cl_icd_dispatch *table = tableOf(deciderOf(arguments...));
    const auto driver = std::ranges::find(patchedDrivers, table, &PatchedDriver::table);
    return ((driver == patchedDrivers.end() ? *table : driver->original).*call)(arguments...);
}

template <auto call, typename Result, typename... Parameters>
void routeCall(Result (*&entry)(Parameters...))
{
    entry = callPatchedDriver<call, Result, Parameters...>;
}

/// The loader ends each entry of OCL_ICD_FILENAMES in place, so by now getenv() gives the first alone. In the block of
/// variables that the process started with, the others follow it as strings with no `=`.
std::vector<std::string> laterNamedDrivers()
{
    std::string list;
    if (std::FILE *file = std::fopen("/proc/self/environ", "rbe")) {
        char *text = nullptr;
        size_t room = 0;
        for (bool isInList = false; ::getdelim(&text, &room, 0, file) > 0;) {
            if (std::strchr(text, '='))
                isInList = std::string_view(text).starts_with("OCL_ICD_FILENAMES=");
            else if (isInList)
                list.append(text) += ':';
        }
        std::free(text);
        std::fclose(file);
    }
    return partsOf(list, ':');
}

/// As the Khronos loader finds them, from which the others without layers descend.
std::vector<std::string> driverLibraries()
{
    std::vector<std::string> libraries = listInVariable("OCL_ICD_FILENAMES", ':');
    std::ranges::copy(laterNamedDrivers(), std::back_inserter(libraries));
    const char *chosen = ::secure_getenv("OCL_ICD_VENDORS");
    std::error_code error;
    namespace fs = std::filesystem;
    for (fs::directory_iterator file(chosen ? chosen : "/etc/OpenCL/vendors", error); file != fs::directory_iterator();
         file.increment(error)) {
        if (const auto text = file->path().extension() == ".icd" ? readSmallFile(file->path()) : std::nullopt)
            libraries.push_back(text->substr(0, text->find('\n')));
    }
    // conda's cuda-opencl registers the loader itself, which is busy calling the layer.
    std::erase_if(libraries, [](const std::string &library) {
        return library.empty() || library.find("libOpenCL.so") != std::string::npos;
    });
    return libraries;
}

std::vector<cl_platform_id> platformsOfDriver(const std::string &library)
{
    void *handle = ::dlopen(library.c_str(), RTLD_NOW | RTLD_NODELETE);
    if (!handle || ::dlsym(handle, "clInitLayer"))
        return {};
    const auto find = reinterpret_cast<void *(*)(const char *)>(::dlsym(handle, "clGetExtensionFunctionAddress"));
    const auto list =
        reinterpret_cast<decltype(next.clGetPlatformIDs)>(find ? find("clIcdGetPlatformIDsKHR") : nullptr);
    cl_uint count = 0;
    if (!list || list(0, nullptr, &count) != CL_SUCCESS || count == 0)
        return {};
    std::vector<cl_platform_id> platforms(count);
    if (list(count, platforms.data(), nullptr) != CL_SUCCESS)
        return {};
    std::erase(platforms, nullptr);
    return platforms;
}

/// A table may end with the last function of its driver's version.
size_t tableSizeOf(cl_platform_id platform)
{
    const std::string version = infoText(tableOf(platform)->clGetPlatformInfo, platform, CL_PLATFORM_VERSION);
    constexpr std::pair<std::string_view, size_t> ends[] = {
        {"OpenCL 1.1", offsetof(cl_icd_dispatch, clSetEventCallback)},
        {"OpenCL 1.2", offsetof(cl_icd_dispatch, clCreateSubDevicesEXT)},
        {"OpenCL 2.0", offsetof(cl_icd_dispatch, clGetDeviceIDsFromD3D11KHR)},
        {"OpenCL 2.1", offsetof(cl_icd_dispatch, clGetKernelSubGroupInfoKHR)},
        {"OpenCL 2.2", offsetof(cl_icd_dispatch, clSetProgramReleaseCallback)},
        {"OpenCL 3.0", offsetof(cl_icd_dispatch, clCreateBufferWithProperties)},
    };
    for (const auto &[later, end] : ends) {
        if (version < later)
            return end;
    }
    return sizeof(cl_icd_dispatch);
}

/// Most drivers keep their table among their constants.
bool makeWritable(void *start, size_t size)
{
    const size_t before = reinterpret_cast<std::uintptr_t>(start) % size_t(::sysconf(_SC_PAGESIZE));
    return ::mprotect(static_cast<char *>(start) - before, before + size, PROT_READ | PROT_WRITE) == 0;
}

void writeEntries(const PatchedDriver &driver, const cl_icd_dispatch &table)
{
#define KILN_WRITE(name)                                                                                               \
    if (driver.original.name && table.name)                                                                            \
        driver.table->name = table.name;
    KILN_EACH_CALL(KILN_WRITE)
#undef KILN_WRITE
}

} // namespace

cl_icd_dispatch callsOfPatchedDrivers()
{
    cl_icd_dispatch table = {};
#define KILN_ROUTE(name) routeCall<&cl_icd_dispatch::name>(table.name);
    KILN_EACH_CALL(KILN_ROUTE)
#undef KILN_ROUTE
    // These may be given no object that tells the driver, so they are left alone.
    table.clCreateContextFromType = nullptr;
    table.clCreateContext = nullptr;
    return table;
}

void patchDrivers(const cl_icd_dispatch &table)
{
    for (const std::string &library : driverLibraries()) {
        for (cl_platform_id platform : platformsOfDriver(library)) {
            PatchedDriver driver{tableOf(platform), tableSizeOf(platform)};
            if (std::ranges::count(patchedDrivers, driver.table, &PatchedDriver::table) > 0 ||
                !makeWritable(driver.table, driver.size))
                continue;
            std::memcpy(&driver.original, driver.table, driver.size);
            patchedDrivers.push_back(driver);
            writeEntries(driver, table);
        }
    }
}

void restoreDrivers()
{
    for (const PatchedDriver &driver : patchedDrivers)
        writeEntries(driver, driver.original);
}

} // namespace kiln::layer
