#include "core/layer/replacement.h"

#include "core/layer/spool_writer.h"

namespace kiln::layer {
namespace {

Replacement concludeReplacement(HeldProgram program, cl_int status, const BuildCall &call)
{
    BuildOutcome outcome = outcomeOf(program.get(), call, status);
    return {status == CL_SUCCESS ? std::move(program) : nullptr, std::move(outcome)};
}

/// `stem` is the path of its files, less the ending.
std::optional<Replacement> buildUnit(const std::string &stem, Step step, const BuildCall &call)
{
    cl_int status = CL_INVALID_OPERATION;
    HeldProgram program;
    if (const auto source = readSmallFile(stem + ".source")) {
        const char *text = source->c_str();
        program.reset(next.clCreateProgramWithSource(call.context, 1, &text, nullptr, &status));
    } else if (const auto il = readSmallFile(stem + ".il")) {
        if (next.clCreateProgramWithIL)
            program.reset(next.clCreateProgramWithIL(call.context, il->data(), il->size(), &status));
    } else {
        return std::nullopt;
    }
    const std::string options = readSmallFile(stem + ".options").value_or("");
    const auto count = cl_uint(call.devices.size());
    if (program && step == Step::Compile) {
        status = next.clCompileProgram(program.get(), count, call.devices.data(), options.c_str(), 0, nullptr, nullptr,
                                       nullptr, nullptr);
    } else if (program) {
        status = next.clBuildProgram(program.get(), count, call.devices.data(), options.c_str(), nullptr, nullptr);
    }
    return concludeReplacement(std::move(program), status, call);
}

} // namespace

std::optional<Replacement> buildReplacement(const std::string &key, const BuildCall &call)
{
    const std::string folder = spoolPath(spool::replacementsFolder, key) + '/';
    const std::optional<std::string> linkOptions = readSmallFile(folder + "link.options");
    if (!linkOptions || call.step == Step::Compile)
        return buildUnit(folder + '0', call.step, call);

    std::vector<HeldProgram> units;
    std::vector<cl_program> inputs;
    while (std::optional<Replacement> unit = buildUnit(folder + std::to_string(units.size()), Step::Compile, call)) {
        if (!unit->program)
            return unit;
        inputs.push_back(unit->program.get());
        units.push_back(std::move(unit->program));
    }
    return linkReplacement(inputs, *linkOptions, call);
}

Replacement linkReplacement(const std::vector<cl_program> &inputs, const std::string &options, const BuildCall &call)
{
    cl_int status = CL_SUCCESS;
    HeldProgram program(next.clLinkProgram(call.context, cl_uint(call.devices.size()), call.devices.data(),
                                           options.c_str(), cl_uint(inputs.size()), inputs.data(), nullptr, nullptr,
                                           &status));
    return concludeReplacement(std::move(program), status, call);
}

} // namespace kiln::layer
