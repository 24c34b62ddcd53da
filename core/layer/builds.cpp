#include "core/layer/builds.h"

#include "core/layer/programs.h"
#include "core/layer/replacement.h"

#include <functional>

namespace kiln::layer {
namespace {

using BuildNotify = void (*)(cl_program, void *);

struct BuildCallback {
    BuildNotify notify = nullptr;
    void *data = nullptr;
};

struct BuildReturn {
    cl_program handle = nullptr;
    cl_int status = CL_SUCCESS;
};

/// The application's call, with a callback of the layer's choice.
using Builder = std::function<BuildReturn(BuildCallback)>;

/// A driver may call back before it returns, or afterwards, or never. The outcome is recorded at the first chance.
struct RunningBuild {
    BuildCall call;
    std::shared_ptr<Program> program;
    BuildCallback callback;
    std::atomic<bool> hasHandle = false;
    std::atomic<bool> isRecorded = false;

    void look(cl_program handle, cl_int returned)
    {
        if (call.step == Step::Link && !hasHandle.exchange(true))
            programs().add(handle, program);
        if (isRecorded)
            return;
        const bool hasEnded = returned != CL_SUCCESS || !callback.notify;
        const std::optional<cl_int> status = hasEnded ? returned : finalStatusOf(handle, call);
        if (status && !isRecorded.exchange(true) && !program->isCopy)
            recordOutcome(program->name, outcomeOf(handle, call, *status), std::nullopt);
    }
};

BuildReturn buildAsAsked(const BuildCall &call, const std::shared_ptr<Program> &program, BuildCallback callback,
                         const Builder &build)
{
    const auto running = std::make_shared<RunningBuild>(call, program, callback);
    const auto relay = [](cl_program handle, void *data) {
        const std::unique_ptr<std::shared_ptr<RunningBuild>> held(static_cast<std::shared_ptr<RunningBuild> *>(data));
        (*held)->look(handle, CL_SUCCESS);
        (*held)->callback.notify(handle, (*held)->callback.data);
    };
    const BuildReturn result = build(callback.notify ? BuildCallback{relay, new std::shared_ptr(running)} : callback);
    running->look(result.handle, result.status);
    return result;
}

BuildReturn buildBeside(Replacement replacement, const BuildCall &call, const std::shared_ptr<Program> &program,
                        BuildCallback callback, const Builder &build)
{
    BuildReturn result = build({});
    if (!program->isCopy)
        recordOutcome(program->name, outcomeOf(result.handle, call, result.status), replacement.outcome);
    if (replacement.program) {
        program->hasOwnFailed = std::exchange(result.status, CL_SUCCESS) != CL_SUCCESS;
        if (result.handle) {
            next.clRetainProgram(result.handle);
            program->own.reset(result.handle);
            program->replacement = std::move(replacement.program);
        } else {
            result.handle = replacement.program.release();
        }
    }
    if (call.step == Step::Link)
        programs().add(result.handle, program);
    if (callback.notify && result.handle)
        callback.notify(result.handle, callback.data);
    return result;
}

std::vector<cl_device_id> chosenDevices(cl_uint count, const cl_device_id *list, std::vector<cl_device_id> all)
{
    if (list)
        all.assign(list, list + count);
    std::erase(all, nullptr);
    return all;
}

/// For a program that an extension's function made, such as clCreateProgramWithILKHR.
std::shared_ptr<Program> adoptProgram(cl_program handle)
{
    const std::vector<char> il = infoList<char>(next.clGetProgramInfo, handle, CL_PROGRAM_IL);
    if (il.empty())
        return nullptr;
    auto program = std::make_shared<Program>(Program{.text = {"il", {std::string(il.begin(), il.end())}}});
    programs().add(handle, program);
    return program;
}

cl_int buildOrCompile(cl_program handle, BuildCall call, cl_uint count, const cl_device_id *devices,
                      BuildCallback callback, const Builder &build)
{
    std::shared_ptr<Program> program = programs().find(handle);
    if (!program && handle)
        program = adoptProgram(handle);
    // Some applications build what they have linked, which adds nothing.
    if (!program || program->text.form.empty())
        return build(callback).status;

    call.context = info<cl_context>(next.clGetProgramInfo, handle, CL_PROGRAM_CONTEXT);
    call.devices =
        chosenDevices(count, devices, infoList<cl_device_id>(next.clGetProgramInfo, handle, CL_PROGRAM_DEVICES));
    const BuildName former = program->name;
    if (!program->isCopy)
        program->name = recordBuild(call, program->text);
    program->replacement.reset();
    if (std::optional<Replacement> replacement = buildReplacement(program->name.key, call))
        return buildBeside(*std::move(replacement), call, program, callback, build).status;
    const cl_int status = buildAsAsked(call, program, callback, build).status;
    if (status == CL_INVALID_OPERATION)
        program->name = former;
    return status;
}

cl_int buildProgram(cl_program handle, cl_uint count, const cl_device_id *devices, const char *options,
                    BuildNotify notify, void *data)
{
    const auto build = [&](BuildCallback callback) {
        return BuildReturn{handle,
                           next.clBuildProgram(handle, count, devices, options, callback.notify, callback.data)};
    };
    return buildOrCompile(handle, {.options = options ? options : ""}, count, devices, {notify, data}, build);
}

cl_int compileProgram(cl_program handle, cl_uint count, const cl_device_id *devices, const char *options,
                      cl_uint headerCount, const cl_program *headers, const char **names, BuildNotify notify,
                      void *data)
{
    BuildCall call{.step = Step::Compile, .options = options ? options : ""};
    for (cl_uint index = 0; headers && names && index < headerCount; ++index) {
        if (const auto header = programs().find(headers[index]); header && names[index])
            call.embedded.emplace_back(names[index], header->text.joined());
    }
    const auto build = [&](BuildCallback callback) {
        return BuildReturn{handle, next.clCompileProgram(handle, count, devices, options, headerCount, headers, names,
                                                         callback.notify, callback.data)};
    };
    return buildOrCompile(handle, std::move(call), count, devices, {notify, data}, build);
}

cl_program linkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options,
                       cl_uint inputCount, const cl_program *inputs, BuildNotify notify, void *data, cl_int *status)
{
    if (!context || !inputs || inputCount == 0)
        return next.clLinkProgram(context, count, devices, options, inputCount, inputs, notify, data, status);

    BuildCall call{.step = Step::Link, .context = context, .options = options ? options : ""};
    call.devices =
        chosenDevices(count, devices, infoList<cl_device_id>(next.clGetContextInfo, context, CL_CONTEXT_DEVICES));
    std::vector<cl_program> replacedInputs;
    for (cl_program handle : std::span(inputs, inputCount)) {
        const auto input = programs().find(handle);
        call.inputs.push_back(input ? input->name : BuildName());
        replacedInputs.push_back(input && input->replacement ? input->replacement.get() : handle);
    }
    const auto program = std::make_shared<Program>(Program{.name = recordBuild(call, {})});
    std::optional<Replacement> replacement = buildReplacement(program->name.key, call);
    if (!replacement && !std::ranges::equal(replacedInputs, std::span(inputs, inputCount)))
        replacement = linkReplacement(replacedInputs, call.options, call);

    const auto link = [&](BuildCallback callback) {
        BuildReturn result;
        result.handle = next.clLinkProgram(context, count, devices, options, inputCount, inputs, callback.notify,
                                           callback.data, &result.status);
        return result;
    };
    const BuildReturn result = replacement ? buildBeside(*std::move(replacement), call, program, {notify, data}, link)
                                           : buildAsAsked(call, program, {notify, data}, link);
    *status = result.status;
    return result.handle;
}

} // namespace

void hookBuilds(cl_icd_dispatch &hooks)
{
    hooks.clBuildProgram = buildProgram;
    hooks.clCompileProgram = compileProgram;
    hooks.clLinkProgram = linkProgram;
}

} // namespace kiln::layer
