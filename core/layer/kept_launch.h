#pragma once

#include "core/layer/launch_call.h"

namespace kiln::layer {

/// A launch on its way into the spool: a snapshot, the kernel, and another snapshot, each waiting for the one before.
class KeptLaunch {
public:
    KeptLaunch(const LaunchCall &call, Kernel &kernel, std::uint64_t number);
    ~KeptLaunch();
    KeptLaunch(const KeptLaunch &) = delete;
    KeptLaunch &operator=(const KeptLaunch &) = delete;

    /// Launches the kernel whether or not the snapshots can be taken, and returns what the driver said to that.
    cl_int enqueue(const LaunchCall &call);
    cl_event kernelEvent() const { return m_kernelEvent.get(); }
    /// What must complete before the application may touch the kernel's memory again.
    cl_event lastEvent() const;

    /// Writes what has arrived. True once nothing is left to do.
    bool save();

private:
    cl_int enqueueInputs(const LaunchCall &call);
    void enqueueOutputs(cl_command_queue queue);
    void saveInputs();
    void saveOutputs();
    void giveUp(std::uint64_t losses);

    std::shared_ptr<KernelCounter> m_counter;
    std::string m_name = uniqueName();
    Json m_json;
    DescribedArguments m_arguments;
    std::uint64_t m_inputBytes = 0;
    /// The most that all else can take. It is set aside with the inputs, so that no launch is kept by half.
    std::uint64_t m_otherBytes = 0;
    SpoolWriter m_writer{SpoolWriter::Account::Launches};

    HeldQueue m_sideQueue; ///< Before the snapshots, which use it to the end.
    std::optional<Snapshot> m_inputs;
    HeldEvent m_kernelEvent;
    std::optional<Snapshot> m_outputs;
    bool m_isGivenUp = false;
};

} // namespace kiln::layer
