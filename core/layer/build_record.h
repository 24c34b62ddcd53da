// What the spool says of one call of clBuildProgram, clCompileProgram or clLinkProgram.
#pragma once

#include "core/layer/driver.h"
#include "core/layer/json.h"

#include <optional>

namespace kiln::layer {

enum class Step { Build, Compile, Link };

/// What a program was made from.
struct ProgramText {
    std::string form;
    std::vector<std::string> parts;
    bool isSpecialized = false;

    std::string joined() const;
};

struct BuildName {
    std::string id;
    std::string key;
};

struct BuildCall {
    Step step = Step::Build;
    cl_context context = nullptr;
    std::vector<cl_device_id> devices;
    std::string options;
    std::vector<std::pair<std::string, std::string>> embedded; ///< Names and sources.
    std::vector<BuildName> inputs;
};

struct BuildOutcome {
    cl_int status = CL_SUCCESS;
    std::vector<std::string> logs;
};

BuildName recordBuild(const BuildCall &call, const ProgramText &text);
void recordOutcome(const BuildName &name, const BuildOutcome &own, const std::optional<BuildOutcome> &replacement);

/// The program may be null, as after a failed link.
BuildOutcome outcomeOf(cl_program program, const BuildCall &call, cl_int status);
/// What a call with no callback would have returned. Nothing while the driver is at work.
std::optional<cl_int> finalStatusOf(cl_program program, const BuildCall &call);

Json describeDevice(cl_device_id device);

} // namespace kiln::layer
