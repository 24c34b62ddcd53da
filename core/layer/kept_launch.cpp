#include "core/layer/kept_launch.h"

#include "core/layer/events.h"
#include "core/layer/request.h"

#include <unistd.h>

namespace kiln::layer {
namespace {

/// The inputs of the launches that are on their way. Their copies take up the device's memory.
std::atomic<std::uint64_t> bytesOnTheirWay = 0;

} // namespace

KeptLaunch::KeptLaunch(const LaunchCall &call, Kernel &kernel, std::uint64_t number)
    : m_counter(kernel.counter()), m_json(kernel.describe()), m_arguments(describeArguments(kernel))
{
    m_json.set("number", number).set("reachesOtherMemory", kernel.reachesOtherMemory);
    call.addSizesTo(m_json);
    constexpr size_t roomForNames = 256;
    m_otherBytes = m_json.text().size() + roomForNames;
    for (const DescribedArguments::Entry &entry : m_arguments.entries)
        m_otherBytes += entry.json.text().size() + roomForNames;
    for (const Region &region : m_arguments.regions) {
        m_inputBytes += region.size;
        m_otherBytes += region.isWritable ? region.size : 0;
    }
    bytesOnTheirWay += m_inputBytes;
}

KeptLaunch::~KeptLaunch()
{
    bytesOnTheirWay -= m_inputBytes;
}

cl_int KeptLaunch::enqueue(const LaunchCall &call)
{
    std::uint64_t losses = 0;
    if (m_inputBytes + m_otherBytes > request().limit || (hasOpenUserEvents() && bytesOnTheirWay > request().limit))
        losses = spool::OverLimit;
    else if (enqueueInputs(call) != CL_SUCCESS)
        losses = spool::CopyFailed;
    if (losses != 0)
        m_inputs.reset();

    // If the kernel crashes the process or the context, only what is on disk by then is left. Behind a user event the
    // copies would not come.
    if (m_inputs && (!m_inputs->lastCopy() || !hasOpenUserEvents())) {
        if (m_inputs->lastCopy())
            next.clFlush(call.queue);
        if (m_inputs->awaitCopies())
            saveInputs();
    }

    LaunchCall chained = call;
    std::vector<cl_event> waits(call.waitList, call.waitList + call.waitCount);
    if (m_inputs && m_inputs->lastCopy()) {
        waits.push_back(m_inputs->lastCopy());
        chained.waitCount = cl_uint(waits.size());
        chained.waitList = waits.data();
    }
    cl_event event = nullptr;
    if (const cl_int status = chained.enqueue(&event); status != CL_SUCCESS) {
        ::unlink(spoolPath(spool::launchesFolder, m_name + ".json").c_str());
        return status;
    }
    m_kernelEvent.reset(event);
    if (losses != 0)
        giveUp(losses);
    if (!m_isGivenUp)
        enqueueOutputs(call.queue);
    return CL_SUCCESS;
}

cl_event KeptLaunch::lastEvent() const
{
    return m_outputs && m_outputs->lastCopy() ? m_outputs->lastCopy() : m_kernelEvent.get();
}

bool KeptLaunch::save()
{
    if (m_inputs)
        saveInputs();
    if (!m_inputs && m_outputs)
        saveOutputs();
    return !m_inputs && !m_outputs;
}

cl_int KeptLaunch::enqueueInputs(const LaunchCall &call)
{
    const auto context = info<cl_context>(next.clGetCommandQueueInfo, call.queue, CL_QUEUE_CONTEXT);
    const auto device = info<cl_device_id>(next.clGetCommandQueueInfo, call.queue, CL_QUEUE_DEVICE);
    if (!context || !device)
        return CL_INVALID_COMMAND_QUEUE;
    m_json.set("device", describeDevice(device));
    cl_int status = CL_SUCCESS;
    m_sideQueue.reset(next.clCreateCommandQueue(context, device, 0, &status));
    if (!m_sideQueue)
        return status;
    return m_inputs.emplace().enqueue(call.queue, m_arguments.regions, {call.waitList, call.waitCount});
}

void KeptLaunch::enqueueOutputs(cl_command_queue queue)
{
    std::vector<Region> writable = m_arguments.regions;
    std::erase_if(writable, [](const Region &region) { return !region.isWritable; });
    cl_event kernel = m_kernelEvent.get();
    if (m_outputs.emplace().enqueue(queue, writable, {&kernel, 1}) != CL_SUCCESS) {
        m_outputs.reset();
        shared((*m_counter)->losses) |= spool::CopyFailed;
    }
}

void KeptLaunch::saveInputs()
{
    const Snapshot::State state = m_inputs->fetch(m_sideQueue.get());
    if (state == Snapshot::State::OnItsWay)
        return;
    if (state == Snapshot::State::Failed) {
        giveUp(hasCancelledCommands() ? 0 : std::uint64_t(spool::CopyFailed));
        return;
    }
    const std::vector<std::string> names = m_writer.store(m_inputs->contents(), m_otherBytes);
    Json arguments = Json::array();
    for (auto [json, region] : m_arguments.entries)
        arguments.append(region ? json.set("data", names[*region]) : json);
    m_writer.publish(spool::launchesFolder, m_name, m_json.set("arguments", arguments));
    m_inputs.reset();
    if (m_writer.losses() != 0)
        giveUp(m_writer.losses());
}

void KeptLaunch::saveOutputs()
{
    const cl_int status = statusOf(m_kernelEvent.get());
    if (status < CL_COMPLETE) {
        m_outputs.reset();
        return;
    }
    const Snapshot::State state =
        status > CL_COMPLETE ? Snapshot::State::OnItsWay : m_outputs->fetch(m_sideQueue.get());
    if (state == Snapshot::State::OnItsWay)
        return;
    if (state == Snapshot::State::Failed) {
        giveUp(spool::CopyFailed);
        return;
    }
    const std::vector<std::string> names = m_writer.store(m_outputs->contents());
    std::vector<Json> ofRegion;
    ofRegion.reserve(m_arguments.regions.size());
    for (auto name = names.begin(); const Region &region : m_arguments.regions)
        ofRegion.push_back(region.isWritable ? Json(*name++) : Json());
    Json data = Json::array();
    for (const DescribedArguments::Entry &entry : m_arguments.entries)
        data.append(entry.region ? ofRegion[*entry.region] : Json());
    m_writer.publish(spool::outputsFolder, m_name, Json::object().set("data", data));
    m_outputs.reset();
    shared((*m_counter)->losses) |= m_writer.losses();
}

void KeptLaunch::giveUp(std::uint64_t losses)
{
    shared((*m_counter)->losses) |= losses;
    m_isGivenUp = true;
    m_inputs.reset();
    m_outputs.reset();
}

} // namespace kiln::layer
