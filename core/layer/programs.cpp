#include "core/layer/programs.h"

#include "core/layer/fingerprint.h"

namespace kiln::layer {
namespace {

/// The builds whose binaries the application has fetched, by the binary's fingerprint.
auto &fetchedBinaries = *new std::map<std::string, BuildName>;

void addProgram(cl_program handle, ProgramText text)
{
    programs().add(handle, std::make_shared<Program>(Program{.text = std::move(text)}));
}

cl_program createFromSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths,
                            cl_int *status)
{
    cl_program handle = next.clCreateProgramWithSource(context, count, strings, lengths, status);
    ProgramText text{"source"};
    for (cl_uint index = 0; handle && index < count; ++index) {
        std::string part = lengths && lengths[index] ? std::string(strings[index], lengths[index]) : strings[index];
        // Many applications count the terminator in.
        part.resize(part.find_last_not_of('\0') + 1);
        text.parts.push_back(std::move(part));
    }
    addProgram(handle, std::move(text));
    return handle;
}

cl_program createFromIl(cl_context context, const void *il, size_t size, cl_int *status)
{
    cl_program handle = next.clCreateProgramWithIL(context, il, size, status);
    if (handle)
        addProgram(handle, {"il", {std::string(static_cast<const char *>(il), size)}});
    return handle;
}

cl_program createFromBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *sizes,
                            const unsigned char **binaries, cl_int *statuses, cl_int *status)
{
    cl_program handle = next.clCreateProgramWithBinary(context, count, devices, sizes, binaries, statuses, status);
    if (!handle)
        return handle;
    const auto program = std::make_shared<Program>(Program{.text = {"binary"}});
    for (cl_uint index = 0; index < count; ++index)
        program->text.parts.emplace_back(reinterpret_cast<const char *>(binaries[index]), sizes[index]);
    const std::string fingerprint = Fingerprint().add(program->text.parts[0]).text();
    if (const std::lock_guard lock(tablesMutex); fetchedBinaries.contains(fingerprint)) {
        program->name = fetchedBinaries[fingerprint];
        program->isCopy = true;
    }
    programs().add(handle, program);
    return handle;
}

cl_program createBuiltIn(cl_context context, cl_uint count, const cl_device_id *devices, const char *names,
                         cl_int *status)
{
    cl_program handle = next.clCreateProgramWithBuiltInKernels(context, count, devices, names, status);
    if (handle)
        addProgram(handle, {"built-in", {names}});
    return handle;
}

cl_int specialize(cl_program handle, cl_uint id, size_t size, const void *value)
{
    const cl_int status = next.clSetProgramSpecializationConstant(handle, id, size, value);
    if (const auto program = programs().find(handle); program && status == CL_SUCCESS)
        program->text.isSpecialized = true;
    return status;
}

void rememberBinaries(cl_program handle, const BuildName &name, const char *const *binaries)
{
    for (const size_t size : infoList<size_t>(next.clGetProgramInfo, handle, CL_PROGRAM_BINARY_SIZES)) {
        if (const char *binary = *binaries++) {
            const std::string fingerprint = Fingerprint().add({binary, size}).text();
            const std::lock_guard lock(tablesMutex);
            fetchedBinaries[fingerprint] = name;
        }
    }
}

cl_int getProgramInfo(cl_program handle, cl_program_info question, size_t room, void *value, size_t *size)
{
    const auto program = programs().find(handle);
    const bool isOfKernels = question == CL_PROGRAM_NUM_KERNELS || question == CL_PROGRAM_KERNEL_NAMES;
    if (program && program->replacement && (isOfKernels || program->hasOwnFailed))
        handle = program->replacement.get();
    const cl_int status = next.clGetProgramInfo(handle, question, room, value, size);
    if (question == CL_PROGRAM_BINARIES && status == CL_SUCCESS && value && program && !program->name.id.empty())
        rememberBinaries(handle, program->name, static_cast<const char *const *>(value));
    return status;
}

cl_int getBuildInfo(cl_program handle, cl_device_id device, cl_program_build_info question, size_t room, void *value,
                    size_t *size)
{
    if (const auto program = programs().find(handle); program && program->replacement && program->hasOwnFailed)
        handle = program->replacement.get();
    return next.clGetProgramBuildInfo(handle, device, question, room, value, size);
}

} // namespace

Registry<cl_program, Program> &programs()
{
    static auto &registry = *new Registry<cl_program, Program>;
    return registry;
}

void hookPrograms(cl_icd_dispatch &hooks)
{
    hooks.clCreateProgramWithSource = createFromSource;
    hooks.clCreateProgramWithIL = createFromIl;
    hooks.clCreateProgramWithBinary = createFromBinary;
    hooks.clCreateProgramWithBuiltInKernels = createBuiltIn;
    hooks.clSetProgramSpecializationConstant = specialize;
    hooks.clGetProgramInfo = getProgramInfo;
    hooks.clGetProgramBuildInfo = getBuildInfo;
    followReferences<programs, &cl_icd_dispatch::clRetainProgram, &cl_icd_dispatch::clReleaseProgram>(hooks);
}

} // namespace kiln::layer
