#pragma once

#include "core/oclgrind/oclgrind.h"
#include "core/protocol/observer_call.h"

#include <llvm/Support/JSON.h>

#include <chrono>
#include <mutex>

namespace kiln::simulator {

/// Watches one launch through Oclgrind's callbacks, and then answers the request that it was made for. The work-groups
/// run on one thread, one after another, unless isThreadSafe() is overridden.
class Observer : public oclgrind::Plugin {
public:
    explicit Observer(const ObserverCall &call);

    void kernelBegin(const oclgrind::KernelInvocation *invocation) final;
    void kernelEnd(const oclgrind::KernelInvocation *invocation) final;
    bool isThreadSafe() const override { return false; }

    /// Whether this message of Oclgrind's is no more than the echo of a stop().
    static bool isEchoOfStop(std::string_view message);

protected:
    /// Before the first work-group.
    virtual void begin() = 0;
    /// After the last work-group, after a stop(), or when Oclgrind has given up. The kernel and global memory are
    /// still there, and the work-groups are not. The time to call answer().
    virtual void end() = 0;

    /// Empty if what was sent is no JSON object.
    const llvm::json::Object &request() const { return m_request; }
    const oclgrind::KernelInvocation &invocation() const { return *m_invocation; }

    /// In begin(): these work-groups run, in this order and with their true ids, and no others.
    void runOnly(std::vector<oclgrind::Size3> groups);
    /// In a callback of a running work-group: its thread executes nothing more, and workGroupComplete() is not called.
    /// Oclgrind reports no fault for it.
    [[noreturn]] void stop();
    /// Passed on at most ten times a second. It reads the clock, so call it less often than once an instruction.
    void reportProgress(int64_t done, int64_t all);
    /// A line of JSON, and what follows it.
    void answer(llvm::json::Object json, std::string_view rest = {}) const;

private:
    const ObserverCall &m_call;
    llvm::json::Object m_request;
    const oclgrind::KernelInvocation *m_invocation = nullptr;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_lastProgress;
};

} // namespace kiln::simulator
