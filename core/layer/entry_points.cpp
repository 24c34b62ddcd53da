// Kiln names this library both as a layer and as a driver. A loader with layers takes it as the first. One without them
// only looks into it for a driver, and finds none.
#include "core/layer/builds.h"
#include "core/layer/driver_tables.h"
#include "core/layer/events.h"
#include "core/layer/failures.h"
#include "core/layer/kernel_times.h"
#include "core/layer/kernels.h"
#include "core/layer/launches.h"
#include "core/layer/memory.h"

#include <CL/cl_layer.h>

#include <cstring>
#include <dlfcn.h>

namespace kiln::layer {
namespace {

constexpr cl_uint tableEntries = sizeof(cl_icd_dispatch) / sizeof(void *);

/// What the application's calls go through. A loader fills in the entries that are null.
cl_icd_dispatch layerTable;

/// A process may hold several loaders. The first that offers layers or drivers sets the hooks up, and they all share
/// them.
std::mutex wayInMutex;
bool isHooked = false;

void hookAll(const cl_icd_dispatch &onward)
{
    next = onward;
    cl_icd_dispatch hooks = next;
    for (const auto hook : {hookPrograms, hookBuilds, hookKernels, hookMemory, hookEvents, hookQueues, hookLaunches})
        hook(hooks);
    layerTable = countingFailures(hooks);
    isHooked = true;
}

/// hashcat unloads its loader, while the layer may still have launches to save.
void keepLoaded(const cl_icd_dispatch &table)
{
    if (Dl_info library = {}; ::dladdr(reinterpret_cast<void *>(table.clFinish), &library) != 0)
        ::dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

} // namespace
} // namespace kiln::layer

using namespace kiln::layer;

cl_int clGetLayerInfo(cl_layer_info question, size_t room, void *value, size_t *size)
{
    constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (question == CL_LAYER_API_VERSION)
        return answer(std::as_bytes(std::span(&version, 1)), room, value, size);
    if (question == CL_LAYER_NAME)
        return answer(std::as_bytes(std::span("Kiln")), room, value, size);
    return CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch *target, cl_uint *ownEntries, const cl_icd_dispatch **own)
{
    if (!target || !ownEntries || !own)
        return CL_INVALID_VALUE;
    const std::lock_guard lock(wayInMutex);
    if (!isHooked && openSpool()) {
        cl_icd_dispatch onward = {};
        std::memcpy(&onward, target, std::min(entries, tableEntries) * sizeof(void *));
        keepLoaded(onward);
        hookAll(onward);
    }
    // Else a call would come by twice.
    restoreDrivers();
    *ownEntries = tableEntries;
    *own = &layerTable;
    return CL_SUCCESS;
}

extern "C" void *clGetExtensionFunctionAddress(const char *)
{
    const std::lock_guard lock(wayInMutex);
    if (!isHooked && openSpool()) {
        hookAll(callsOfPatchedDrivers());
        patchDrivers(layerTable);
    }
    return nullptr;
}
