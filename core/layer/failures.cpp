#include "core/layer/failures.h"

#include "core/layer/calls.h"
#include "core/layer/fingerprint.h"
#include "core/layer/launch_call.h"

#include <tuple>

namespace kiln::layer {
namespace {

cl_icd_dispatch watchedHooks;

/// What a failed call was about, from whichever of its parameters say so.
class FailedCall {
public:
    FailedCall(const char *name, cl_int status) { m_json.set("call", name).set("status", status); }

    void note(cl_kernel handle)
    {
        if (const auto kernel = kernels().find(handle))
            m_json.set("program", kernel->programId).set("kernel", kernel->name);
    }
    void note(cl_program handle)
    {
        if (const auto program = programs().find(handle); program && !program->name.id.empty())
            m_json.set("program", program->name.id);
    }
    void note(const auto &) {}

    template <auto call>
    void count(auto... arguments)
    {
        (note(arguments), ...);
        const std::tuple given(arguments...);
        if constexpr (is<call, &cl_icd_dispatch::clCreateKernel>)
            m_json.set("kernel", std::get<1>(given) ? std::get<1>(given) : "");
        if constexpr (is<call, &cl_icd_dispatch::clSetKernelArg> ||
                      is<call, &cl_icd_dispatch::clSetKernelArgSVMPointer>)
            m_json.set("argument", std::get<1>(given));

        // Calls that differ only in what follows count as one kind.
        const std::string kind = Fingerprint().add(m_json.text()).text();
        if constexpr (is<call, &cl_icd_dispatch::clSetKernelArg> || is<call, &cl_icd_dispatch::clCreateBuffer>)
            m_json.set("size", std::get<2>(given));
        if constexpr (is<call, &cl_icd_dispatch::clEnqueueNDRangeKernel>) {
            const auto [queue, kernel, dimensions, offset, global, local, waits, waitList, event] = given;
            LaunchCall{queue, kernel, dimensions, offset, global, local}.addSizesTo(m_json);
        }
        ++shared(LiveCounts<spool::FailureCounts>(spool::failuresFolder, kind, m_json)->calls);
    }

private:
    template <auto>
    struct Tag {};
    template <auto first, auto second>
    static constexpr bool is = std::same_as<Tag<first>, Tag<second>>;

    Json m_json = Json::object();
};

template <auto call>
const char *nameOfCall = nullptr;

template <auto call, typename Result, typename... Parameters>
Result watch(Parameters... arguments)
{
    std::tuple given(arguments...);
    auto &last = std::get<sizeof...(Parameters) - 1>(given);
    if constexpr (std::same_as<Result, cl_int>) {
        const cl_int status = (watchedHooks.*call)(arguments...);
        if (status != CL_SUCCESS) [[unlikely]]
            FailedCall(nameOfCall<call>, status).template count<call>(arguments...);
        return status;
    } else if constexpr (std::same_as<decltype(last), cl_int *&>) {
        cl_int own = CL_SUCCESS;
        last = last ? last : &own;
        const Result result = std::apply(watchedHooks.*call, given);
        if (*last != CL_SUCCESS) [[unlikely]]
            FailedCall(nameOfCall<call>, *last).template count<call>(arguments...);
        return result;
    } else {
        return std::apply(watchedHooks.*call, given);
    }
}

template <auto call, typename Result, typename... Parameters>
void watchCall(Result (*&entry)(Parameters...), const char *name)
{
    nameOfCall<call> = name;
    if (next.*call)
        entry = watch<call, Result, Parameters...>;
}

} // namespace

cl_icd_dispatch countingFailures(const cl_icd_dispatch &hooks)
{
    watchedHooks = hooks;
    cl_icd_dispatch table = {};
#define KILN_WATCH(name) watchCall<&cl_icd_dispatch::name>(table.name, #name);
    KILN_EACH_CALL(KILN_WATCH)
#undef KILN_WATCH
    return table;
}

} // namespace kiln::layer
