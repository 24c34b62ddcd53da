#include "core/layer/build_record.h"

#include "core/layer/fingerprint.h"
#include "core/layer/included_files.h"
#include "core/layer/spool_writer.h"

#include <filesystem>

namespace kiln::layer {
namespace {

struct StepFacts {
    const char *name;
    cl_int failure;
};

const StepFacts &factsOf(Step step)
{
    static constexpr StepFacts facts[] = {
        {"build", CL_BUILD_PROGRAM_FAILURE},
        {"compile", CL_COMPILE_PROGRAM_FAILURE},
        {"link", CL_LINK_PROGRAM_FAILURE},
    };
    return facts[int(step)];
}

/// Include folders are left out, since they may be temporary ones with a new name in each run.
std::string keyOf(const BuildCall &call, const std::string &source, const SplitOptions &options)
{
    Fingerprint key;
    key.add(factsOf(call.step).name).add(source);
    for (const std::string &option : options.others)
        key.add(option);
    for (const auto &[name, header] : call.embedded)
        key.add(name).add(header);
    for (const BuildName &input : call.inputs)
        key.add(input.key);
    return key.text();
}

Json storeEach(SpoolWriter &writer, const std::vector<std::string> &contents)
{
    return Json::array(writer.store(std::vector<std::string_view>(contents.begin(), contents.end())));
}

Json storeNamed(SpoolWriter &writer, const char *nameKey, const auto &files)
{
    Json list = Json::array();
    for (const auto &[name, content] : files)
        list.append(Json::object().set(nameKey, name).set("data", writer.store(content)));
    return list;
}

Json storeOutcome(SpoolWriter &writer, const BuildOutcome &outcome)
{
    return Json::object().set("status", outcome.status).set("logs", storeEach(writer, outcome.logs));
}

} // namespace

std::string ProgramText::joined() const
{
    std::string whole;
    for (const std::string &part : parts)
        whole += part;
    return whole;
}

BuildName recordBuild(const BuildCall &call, const ProgramText &text)
{
    const std::string source = text.joined();
    const SplitOptions options = splitOptions(call.options);
    std::vector<std::string_view> includers;
    if (text.form == "source")
        includers.emplace_back(source);
    for (const auto &[name, header] : call.embedded)
        includers.emplace_back(header);

    SpoolWriter writer(SpoolWriter::Account::Programs);
    const std::string key = keyOf(call, source, options);
    Json devices = Json::array();
    for (cl_device_id device : call.devices)
        devices.append(describeDevice(device));
    Json inputs = Json::array();
    for (const BuildName &input : call.inputs)
        inputs.append(input.id);
    Json json = Json::object();
    json.set("key", key).set("step", factsOf(call.step).name).set("options", call.options).set("devices", devices);
    json.set("embedded", storeNamed(writer, "name", call.embedded));
    json.set("headers", storeNamed(writer, "path", includedFiles(includers, options.includeFolders)));
    if (call.step == Step::Link)
        json.set("inputs", inputs);
    else
        json.set("form", text.form).set("parts", storeEach(writer, text.parts)).set("specialized", text.isSpecialized);

    const std::string id = Fingerprint().add(json.text()).text();
    if (!isInSpool(spool::programsFolder, id + ".json")) {
        std::error_code error;
        json.set("folder", std::filesystem::current_path(error).native());
        json.set("executable", std::filesystem::read_symlink("/proc/self/exe", error).native());
        writer.publish(spool::programsFolder, id, json.set("order", ++shared(totals().programs)));
    }
    return {id, key};
}

void recordOutcome(const BuildName &name, const BuildOutcome &own, const std::optional<BuildOutcome> &replacement)
{
    // The same build may be refused later for another reason, such as kernels that are still attached.
    if (own.status != CL_SUCCESS && isInSpool(spool::outcomesFolder, name.id + ".json"))
        return;
    SpoolWriter writer(SpoolWriter::Account::Programs);
    Json json = storeOutcome(writer, own);
    if (replacement)
        json.set("replacement", storeOutcome(writer, *replacement));
    writer.publish(spool::outcomesFolder, name.id, json);
}

BuildOutcome outcomeOf(cl_program program, const BuildCall &call, cl_int status)
{
    BuildOutcome outcome{status};
    for (cl_device_id device : call.devices)
        outcome.logs.push_back(program ? infoText(next.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG)
                                       : "");
    return outcome;
}

std::optional<cl_int> finalStatusOf(cl_program program, const BuildCall &call)
{
    if (!program)
        return factsOf(call.step).failure;
    for (cl_device_id device : call.devices) {
        const auto status = info<cl_build_status>(next.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_STATUS);
        if (status == CL_BUILD_ERROR)
            return factsOf(call.step).failure;
        if (status != CL_BUILD_SUCCESS)
            return std::nullopt;
    }
    return CL_SUCCESS;
}

Json describeDevice(cl_device_id device)
{
    const auto platform = info<cl_platform_id>(next.clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
    return Json::object()
        .set("name", infoText(next.clGetDeviceInfo, device, CL_DEVICE_NAME))
        .set("platform", platform ? infoText(next.clGetPlatformInfo, platform, CL_PLATFORM_NAME) : "");
}

} // namespace kiln::layer
