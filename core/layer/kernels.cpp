#include "core/layer/kernels.h"

#include "core/layer/fingerprint.h"
#include "core/layer/request.h"

#include <cstring>

namespace kiln::layer {
namespace {

bool isKernelWanted(const std::string &name)
{
    return request().count > 0 && (request().kernels.empty() || std::ranges::count(request().kernels, name) > 0);
}

std::string idOfProgram(cl_program handle)
{
    const auto program = programs().find(handle);
    return program ? program->name.id : "";
}

cl_program replacedOrOwn(cl_program handle)
{
    const auto program = programs().find(handle);
    return program && program->replacement ? program->replacement.get() : handle;
}

cl_kernel createKernel(cl_program program, const char *name, cl_int *status)
{
    cl_kernel handle = next.clCreateKernel(replacedOrOwn(program), name, status);
    if (handle)
        kernels().add(handle, std::make_shared<Kernel>(handle, program));
    return handle;
}

cl_int createAllKernels(cl_program program, cl_uint room, cl_kernel *handles, cl_uint *count)
{
    cl_uint made = 0;
    if (handles && !count)
        count = &made;
    const cl_int status = next.clCreateKernelsInProgram(replacedOrOwn(program), room, handles, count);
    for (cl_uint index = 0; status == CL_SUCCESS && handles && index < std::min(room, *count); ++index)
        kernels().add(handles[index], std::make_shared<Kernel>(handles[index], program));
    return status;
}

cl_kernel cloneKernel(cl_kernel source, cl_int *status)
{
    cl_kernel handle = next.clCloneKernel(source, status);
    if (const auto original = kernels().find(source); original && handle) {
        const auto clone = std::make_shared<Kernel>(handle, original->program);
        clone->arguments = original->arguments;
        clone->reachesOtherMemory = original->reachesOtherMemory;
        kernels().add(handle, clone);
    }
    return handle;
}

void keepArgument(cl_kernel handle, cl_uint index, Argument::Kind kind, const void *value, size_t size)
{
    Kernel *kernel = kernels().peek(handle);
    if (!kernel || !kernel->isWanted || index >= kernel->arguments.size())
        return;
    Argument &argument = kernel->arguments[index];
    argument.kind = kind;
    if (!value)
        argument.localSize = size;
    else if (argument.bytes.size() == size)
        std::memcpy(argument.bytes.data(), value, size);
    else
        argument.bytes.assign(static_cast<const char *>(value), size);
}

cl_int setArgument(cl_kernel handle, cl_uint index, size_t size, const void *value)
{
    const cl_int status = next.clSetKernelArg(handle, index, size, value);
    if (status == CL_SUCCESS)
        keepArgument(handle, index, value ? Argument::Kind::Bytes : Argument::Kind::Local, value, size);
    return status;
}

cl_int setSvmArgument(cl_kernel handle, cl_uint index, const void *pointer)
{
    const cl_int status = next.clSetKernelArgSVMPointer(handle, index, pointer);
    const auto kind = pointer ? Argument::Kind::SvmPointer : Argument::Kind::Bytes;
    if (status == CL_SUCCESS)
        keepArgument(handle, index, kind, static_cast<const void *>(&pointer), sizeof pointer);
    return status;
}

cl_int setExecInfo(cl_kernel handle, cl_kernel_exec_info what, size_t size, const void *value)
{
    const cl_int status = next.clSetKernelExecInfo(handle, what, size, value);
    if (const auto kernel = kernels().find(handle);
        kernel && status == CL_SUCCESS && what == CL_KERNEL_EXEC_INFO_SVM_PTRS)
        kernel->reachesOtherMemory = size > 0;
    return status;
}

cl_int getKernelInfo(cl_kernel handle, cl_kernel_info question, size_t room, void *value, size_t *size)
{
    if (const auto kernel = question == CL_KERNEL_PROGRAM ? kernels().find(handle) : nullptr)
        return answer(std::as_bytes(std::span(&kernel->program, 1)), room, value, size);
    return next.clGetKernelInfo(handle, question, room, value, size);
}

} // namespace

Kernel::Kernel(cl_kernel handle, cl_program program)
    : program(program), programId(idOfProgram(program)),
      name(infoText(next.clGetKernelInfo, handle, CL_KERNEL_FUNCTION_NAME)), isWanted(isKernelWanted(name)),
      arguments(info<cl_uint>(next.clGetKernelInfo, handle, CL_KERNEL_NUM_ARGS))
{
    programs().retain(program);
}

Kernel::~Kernel()
{
    programs().release(program);
}

Json Kernel::describe() const
{
    return Json::object().set("program", programId).set("kernel", name);
}

const std::shared_ptr<KernelCounter> &Kernel::counter()
{
    if (m_hasCounter)
        return m_counter;
    // The program keeps it, for applications that make a kernel anew for each launch.
    const std::string file = Fingerprint().add(programId).add(name).text();
    const auto known = programs().find(program);
    const std::lock_guard lock(tablesMutex);
    if (!m_hasCounter) {
        std::shared_ptr<KernelCounter> &kept = known ? known->counters[file] : m_counter;
        if (!kept)
            kept = std::make_shared<KernelCounter>(spool::kernelsFolder, file, describe());
        m_counter = kept;
        m_hasCounter = true;
    }
    return m_counter;
}

Registry<cl_kernel, Kernel> &kernels()
{
    static auto &registry = *new Registry<cl_kernel, Kernel>;
    return registry;
}

void hookKernels(cl_icd_dispatch &hooks)
{
    hooks.clCreateKernel = createKernel;
    hooks.clCreateKernelsInProgram = createAllKernels;
    hooks.clCloneKernel = cloneKernel;
    hooks.clSetKernelArg = setArgument;
    hooks.clSetKernelArgSVMPointer = setSvmArgument;
    hooks.clSetKernelExecInfo = setExecInfo;
    hooks.clGetKernelInfo = getKernelInfo;
    followReferences<kernels, &cl_icd_dispatch::clRetainKernel, &cl_icd_dispatch::clReleaseKernel>(hooks);
}

} // namespace kiln::layer
