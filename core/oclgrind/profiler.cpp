#include "core/oclgrind/profiler.h"

#include "core/oclgrind/access_log.h"
#include "core/oclgrind/access_observer.h"
#include "core/oclgrind/profile_answer.h"
#include "core/oclgrind/statements.h"
#include "core/protocol/profile_counts.h"

#include <llvm/IR/Instructions.h>

#include <optional>

namespace kiln::simulator::warps {
namespace {

using oclgrind::Size3;
using oclgrind::WorkGroup;
using oclgrind::WorkItem;

/// Oclgrind takes as long to report one as to run thousands of instructions.
constexpr int64_t mostFaults = 1000;

CountRequest requestOf(const llvm::json::Object &json)
{
    const auto atLeast = [&](int64_t least, const char *key) {
        return std::max(json.getInteger(key).getValueOr(0), least);
    };
    return {.lanes = atLeast(1, "lanes"),
            .first = atLeast(0, "first"),
            .step = atLeast(0, "step"),
            .budget = atLeast(0, "budget"),
            .sampleSize = atLeast(1, "sampleSize"),
            .groupLimit = atLeast(0, "groupLimit")};
}

/// Oclgrind runs a group's work-items in the order of their linear ids, each up to the next barrier. So a warp is
/// complete as soon as a work-item of another one runs.
class Profiler : public AccessObserver {
public:
    using AccessObserver::AccessObserver;

    void workGroupBegin(const WorkGroup *group) override
    {
        if (hasSeenEnough())
            stop();
        m_groupSize = group->getGroupSize();
        m_courses.assign(size_t(volumeOf(m_groupSize)), Course());
        m_groupStart = m_instructions;
    }

    void workGroupBarrier(const WorkGroup * /*group*/, uint32_t /*flags*/) override { endPhase(); }

    void workGroupComplete(const WorkGroup * /*group*/) override
    {
        endPhase();
        m_ofWholeGroups = m_counts;
        m_items += volumeOf(m_groupSize);
        ++m_groups;
        reportProgress(m_groups, expectedGroups());
    }

    void log(oclgrind::MessageType type, const char *text) override
    {
        m_faults += int(type >= oclgrind::WARNING && !isEchoOfStop(text));
    }

protected:
    void onInstruction(const WorkItem &item, const llvm::Instruction &instruction,
                       const oclgrind::TypedValue & /*result*/) override
    {
        if (&item != m_item)
            turnTo(item);
        Course &course = m_courses[size_t(m_linearId)];
        const auto lane = uint16_t(m_linearId % m_request.lanes);
        if (&instruction == &instruction.getParent()->front()) {
            const Block &block = m_blocks.of(*instruction.getParent());
            course.enter(block);
            m_divergence.visit(course.moment(), block, lane);
        }
        if (m_log->hasHeard())
            m_log->assign(instruction, course.moment(), lane, m_counts.sites);
        if (const auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction))
            follow(*call, course);
        else if (llvm::isa<llvm::ReturnInst>(instruction))
            course.leaveFunction();

        if (m_faults > mostFaults)
            stop();
        if (++m_instructions - m_groupStart > m_request.groupLimit && instruction.getDebugLoc()) {
            m_cutAt = placeOf(instruction);
            stop();
        }
    }

    void onAccess(const Access &access) override
    {
        // The accesses of an asynchronous copy are the group's, and count at its call.
        if (access.memory->getAddressSpace() != oclgrind::AddrSpacePrivate && access.isValid() && access.size > 0 &&
            invocation().getCurrentWorkItem())
            m_log->hear({access.address, uint32_t(access.size),
                         access.memory->getAddressSpace() == oclgrind::AddrSpaceLocal, access.isWrite,
                         access.isAtomic});
    }

    void begin() override
    {
        const Size3 extent = invocation().getNumGroups();
        m_allGroups = volumeOf(extent);
        std::vector<Size3> order;
        for (int64_t id = m_request.first; int64_t(order.size()) < m_allGroups;
             id = (id + m_request.step) % m_allGroups)
            order.emplace_back(size_t(id), extent);
        runOnly(std::move(order));
        m_log.emplace(invocation());
    }

    void end() override
    {
        llvm::json::Object json{
            {"groups", m_groups},
            {"items", m_items},
            {"hasGlobalAtomics", m_log->hasGlobalAtomics()},
            {"lines", linesOf(m_groups > 0 ? m_ofWholeGroups : m_counts, m_blocks, m_log->sites())}};
        json["hasManyFaults"] = m_faults > mostFaults;
        if (m_cutAt)
            json["cutAt"] = std::move(*m_cutAt);
        answer(std::move(json));
    }

private:
    /// Those that the budget pays for, by the cost of the groups so far.
    int64_t expectedGroups() const
    {
        if (m_request.budget == 0)
            return std::min(m_allGroups, m_request.sampleSize);
        const int64_t affordable =
            std::max(m_groups, m_request.budget / std::max<int64_t>(m_instructions / m_groups, 1));
        return affordable >= m_allGroups ? m_allGroups : std::max(m_groups, std::min(affordable, m_request.sampleSize));
    }

    bool hasSeenEnough() const { return m_groups > 0 && m_groups >= expectedGroups(); }

    void follow(const llvm::CallInst &call, Course &course)
    {
        const auto *callee = calleeOf(call);
        if (entersFunction(call))
            course.call(call);
        else if (callee && m_linearId == 0 && callee->getName().contains("async_work_group"))
            m_log->addCopy(*m_item, call, m_counts.sites);
    }

    void turnTo(const WorkItem &item)
    {
        const auto linearId = int64_t(linearIdOf(item));
        if (linearId / m_request.lanes != m_linearId / m_request.lanes)
            endWarp();
        m_item = &item;
        m_linearId = linearId;
        m_log->forgetAddresses();
    }

    void endWarp()
    {
        m_counts.blocks.resize(m_blocks.all().size());
        m_divergence.endWarp(
            std::min(m_request.lanes, volumeOf(m_groupSize) - m_linearId / m_request.lanes * m_request.lanes),
            m_counts.blocks);
        m_log->endWarp(m_counts.sites);
    }

    void endPhase()
    {
        endWarp();
        m_divergence.endPhase(m_counts.blocks);
        m_item = nullptr;
    }

    const CountRequest m_request = requestOf(request());
    int64_t m_allGroups = 0;

    Blocks m_blocks;
    Divergence m_divergence;
    std::optional<AccessLog> m_log;
    Counts m_counts;
    Counts m_ofWholeGroups;
    int64_t m_groups = 0;
    int64_t m_items = 0;
    int64_t m_instructions = 0;
    int64_t m_faults = 0;
    std::optional<llvm::json::Object> m_cutAt;

    Size3 m_groupSize;
    int64_t m_groupStart = 0;
    std::vector<Course> m_courses;
    const WorkItem *m_item = nullptr;
    int64_t m_linearId = 0;
};

} // namespace
} // namespace kiln::simulator::warps

std::unique_ptr<kiln::simulator::Observer> kiln::simulator::makeProfiler(const ObserverCall &call)
{
    return std::make_unique<warps::Profiler>(call);
}
