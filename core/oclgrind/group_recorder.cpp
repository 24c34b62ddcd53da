#include "core/oclgrind/group_recorder.h"

#include "core/oclgrind/access_observer.h"
#include "core/oclgrind/event_log.h"
#include "core/oclgrind/outline.h"
#include "core/oclgrind/variables.h"

#include <numeric>

namespace kiln::simulator {
namespace {

using debug::Event;

// The limit counts instructions. What takes much more room or time than one counts as several.
constexpr int64_t bytesPerInstruction = 16;
constexpr int64_t instructionsPerFault = 500;
constexpr int64_t instructionsPerForeignWrite = 16;

class GroupRecorder : public AccessObserver {
public:
    using AccessObserver::AccessObserver;

    void workGroupBegin(const oclgrind::WorkGroup *group) override
    {
        reportProgress(m_groupsBegun++, m_groupsToRun);
        if (group->getGroupID() != m_group)
            return;
        m_statements.emplace(*invocation().getKernel()->getFunction());
        m_outline.emplace(invocation(), *group, *m_statements);
        m_groupSize = group->getGroupSize();
        m_items.resize(size_t(volumeOf(m_groupSize)));
        m_chosen = group->getWorkItem(m_chosenId);
        noteSharedMemory();
    }

    void workGroupBarrier(const oclgrind::WorkGroup * /*group*/, uint32_t /*flags*/) override
    {
        if (!m_item)
            return;
        flush(false); // Asynchronous copies are made only now.
        m_log.add(Event::Barrier);
    }

    void workItemComplete(const oclgrind::WorkItem * /*item*/) override
    {
        if (m_item && !m_item->isCut)
            m_log.add(Event::End);
    }

    void memoryAllocated(const oclgrind::Memory *memory, size_t address, size_t /*size*/, cl_mem_flags /*flags*/,
                         const uint8_t * /*data*/) override
    {
        if (m_item && memory->getAddressSpace() == oclgrind::AddrSpacePrivate)
            m_item->regions.erase(memory->extractBuffer(address));
    }

    void log(oclgrind::MessageType type, const char *text) override
    {
        if (!m_outline || type < oclgrind::WARNING || isEchoOfStop(text))
            return;
        const auto [title, rest] = llvm::StringRef(text).split('\n');
        const oclgrind::WorkItem *item = invocation().getCurrentWorkItem();
        if (title.startswith("OCLGRIND FATAL ERROR") && item) {
            // The instruction will never count as executed.
            switchTo(*item);
            if (!m_item->isCut)
                arriveAt(*item->getCurrentInstruction());
            m_accesses.clear();
            m_faults.push_back({rest.split('\n').first.trim().str(), {}});
            flush(false);
            m_ending = "fatal";
        } else if (!title.contains("data race")) {
            m_faults.push_back({title.split(" at ").first.split(" address 0x").first.str(), {}});
        }
    }

private:
    struct Item {
        StatementCursor cursor;
        llvm::DenseMap<size_t, int> regions; ///< By the number of a private buffer.
        std::set<std::pair<int, std::string>> faults;
        int64_t spent = 0;
        bool isCut = false;
    };
    struct Fault {
        std::string title;
        std::optional<Element> element;
    };

    void begin() override
    {
        const llvm::json::Object &asked = request();
        const llvm::json::Array *id = asked.getArray("item");
        if (!id || id->size() != 3)
            return runOnly({});
        for (unsigned axis = 0; axis < 3; ++axis) {
            const size_t position =
                size_t((*id)[axis].getAsInteger().getValueOr(0)) - invocation().getGlobalOffset()[axis];
            if (position >= invocation().getGlobalSize()[axis])
                return runOnly({});
            m_group[axis] = position / invocation().getLocalSize()[axis];
            m_chosenId[axis] = position % invocation().getLocalSize()[axis];
        }
        m_limit = asked.getInteger("limit").getValueOr(0);
        m_deadline = std::chrono::steady_clock::now() +
                     std::chrono::milliseconds(asked.getInteger("milliseconds").getValueOr(0));

        const oclgrind::Size3 count = invocation().getNumGroups();
        const size_t last = indexIn(count, m_group);
        std::vector<oclgrind::Size3> groups;
        for (size_t index = asked.getBoolean("earlierGroups").getValueOr(false) ? 0 : last; index <= last; ++index)
            groups.emplace_back(index, count);
        m_groupsToRun = int64_t(groups.size());
        runOnly(std::move(groups));
    }

    void end() override
    {
        if (!m_outline)
            return;
        llvm::json::Object outline = m_outline->take();
        outline["group"] = idJson(m_group);
        outline["groupSize"] = idJson(m_groupSize);
        outline["instructions"] = m_recorded;
        outline["ending"] = m_ending;
        answer(std::move(outline), m_log.bytes());
    }

    void onInstruction(const oclgrind::WorkItem &item, const llvm::Instruction &instruction,
                       const oclgrind::TypedValue &result) override
    {
        if (!m_outline)
            return;
        switchTo(item);
        if (!m_item->isCut)
            arriveAt(instruction);
        if (!m_accesses.empty() || !m_faults.empty())
            flush(!instruction.getDebugLoc());
        if (!m_item->isCut) {
            noteEffects(instruction, result);
            ++m_recorded;
        }
        spend(1);
        keepLimits();
    }

    void onAccess(const Access &access) override
    {
        if (!m_outline)
            return;
        const unsigned space = access.memory->getAddressSpace();
        if (!m_faults.empty() && llvm::StringRef(m_faults.back().title).startswith("Invalid")) {
            const Variables variables(invocation());
            m_faults.back().element = variables.exceededArray();
            if (!m_faults.back().element && !access.isValid())
                m_faults.back().element = variables.elementAt(space, access.address, access.size);
        }
        if ((space == oclgrind::AddrSpacePrivate && !access.isWrite) || !access.isValid() || access.size == 0)
            return;
        if (const int region = space == oclgrind::AddrSpaceGlobal ? regionOf(access) : -1; region >= 0)
            keepPages(region, access.memory->extractOffset(access.address), access.size);
        m_accesses.push_back(access);
    }

    void noteSharedMemory()
    {
        const std::vector<Region> &regions = m_outline->regions();
        std::vector<int> bySize(regions.size());
        std::iota(bySize.begin(), bySize.end(), 0);
        llvm::stable_sort(bySize, [&](int a, int b) { return regions[size_t(a)].size < regions[size_t(b)].size; });
        int64_t room = debug::wholeBufferBytes;
        for (const int index : bySize) {
            const Region &region = regions[size_t(index)];
            if (region.space == oclgrind::AddrSpacePrivate)
                continue;
            m_sharedRegions[{region.space == oclgrind::AddrSpaceLocal, region.address}] = index;
            if (region.space == oclgrind::AddrSpaceLocal)
                continue;
            room -= int64_t(region.size);
            if (room >= 0)
                m_log.add(Event::Pages, index, 0, globalBytes(region.address, region.size));
            else
                m_keptPages[index].resize(region.size / debug::recordPageSize + 1);
        }
    }

    void keepPages(int index, size_t offset, size_t size)
    {
        const auto kept = m_keptPages.find(index);
        if (kept == m_keptPages.end())
            return;
        const Region &region = m_outline->regions()[size_t(index)];
        constexpr auto pageSize = size_t(debug::recordPageSize);
        for (size_t start = offset / pageSize * pageSize; start < offset + size; start += pageSize) {
            if (kept->second[start / pageSize])
                continue;
            kept->second[start / pageSize] = true;
            m_log.add(Event::Pages, index, start,
                      globalBytes(region.address + start, std::min(pageSize, region.size - start)));
            m_spent += debug::recordPageSize / bytesPerInstruction;
        }
    }

    static std::string_view bytesOf(const oclgrind::Memory &memory, size_t address, size_t size)
    {
        return {static_cast<const char *>(memory.getPointer(address)), size};
    }

    std::string_view globalBytes(size_t address, size_t size) const
    {
        return bytesOf(*invocation().getContext()->getGlobalMemory(), address, size);
    }

    int regionOf(const Access &access) const
    {
        const unsigned space = access.memory->getAddressSpace();
        if (space == oclgrind::AddrSpacePrivate) {
            const auto found = m_item->regions.find(access.memory->extractBuffer(access.address));
            return found == m_item->regions.end() ? -1 : found->second;
        }
        const size_t start = access.address - access.memory->extractOffset(access.address);
        const auto found = m_sharedRegions.find({space == oclgrind::AddrSpaceLocal, start});
        return found == m_sharedRegions.end() ? -1 : found->second;
    }

    void switchTo(const oclgrind::WorkItem &item)
    {
        if (&item == m_running)
            return;
        m_running = &item;
        m_item = &m_items[linearIdOf(item)];
        m_log.add(Event::Item, linearIdOf(item));
        cutIfOverLimit();
    }

    void arriveAt(const llvm::Instruction &instruction)
    {
        const Statements::Arrival arrival = m_statements->follow(m_item->cursor, instruction);
        if (arrival != Statements::Arrival::None)
            m_log.add(arrival == Statements::Arrival::Start ? Event::Statement : Event::Resumption,
                      m_item->cursor.site);
    }

    /// Notes what Oclgrind has told since the last instruction. By now the writes have happened.
    void flush(bool isOfNoLine)
    {
        for (const Access &access : m_accesses)
            noteAccess(access, isOfNoLine);
        m_accesses.clear();
        for (const auto &[title, element] : m_faults) {
            const Element named = element.value_or(Element());
            if (!m_item->isCut && m_item->faults.emplace(m_item->cursor.site, title).second)
                m_log.add(Event::Fault, std::string_view(title), std::string_view(named.name), named.index,
                          named.length);
            spend(instructionsPerFault);
        }
        m_faults.clear();
    }

    void noteAccess(const Access &access, bool isOfNoLine)
    {
        const bool isPrivate = access.memory->getAddressSpace() == oclgrind::AddrSpacePrivate;
        const int region = regionOf(access);
        if (region < 0 || (m_item->isCut && (isPrivate || !access.isWrite)))
            return;
        const size_t offset = access.memory->extractOffset(access.address);
        if (!access.isWrite)
            return m_log.add(access.isAtomic ? Event::AtomicRead : Event::Read, region, offset, access.size);
        const Event plain = isOfNoLine && isPrivate ? Event::Argument : Event::Write;
        m_log.add(access.isAtomic ? Event::AtomicWrite : plain, region, offset,
                  bytesOf(*access.memory, access.address, access.size));
        spend(int64_t(access.size) / bytesPerInstruction + (m_item->isCut ? instructionsPerForeignWrite : 0));
    }

    void noteEffects(const llvm::Instruction &instruction, const oclgrind::TypedValue &result)
    {
        const auto interrupt = [this](Event event) {
            m_log.add(event);
            m_item->cursor.isInterrupted = true;
        };
        if (llvm::isa<llvm::AllocaInst>(instruction))
            allocate(m_outline->regionOf(&instruction), result.getPointer());
        else if (llvm::isa<llvm::ReturnInst>(instruction) && m_running->getState() != oclgrind::WorkItem::FINISHED)
            interrupt(Event::Return);
        else if (!llvm::isa<llvm::CallInst>(instruction))
            return;
        else if (const auto *declaration = llvm::dyn_cast<llvm::DbgDeclareInst>(&instruction))
            declare(*declaration);
        else if (entersFunction(instruction))
            interrupt(Event::Call);
        else if (m_running->getState() == oclgrind::WorkItem::BARRIER)
            interrupt(Event::Wait);
    }

    void allocate(int region, size_t address)
    {
        if (region < 0)
            return;
        m_item->regions[m_running->getPrivateMemory()->extractBuffer(address)] = region;
        if (m_outline->regions()[size_t(region)].isPointedTo)
            m_log.add(Event::Allocation, region, address);
    }

    void declare(const llvm::DbgDeclareInst &declaration)
    {
        const int region = declaration.getAddress() ? m_outline->regionOf(declaration.getAddress()) : -1;
        if (region < 0)
            return;
        const auto *argument = llvm::dyn_cast<llvm::Argument>(declaration.getAddress());
        if (!argument) {
            if (!declaration.getVariable()->isParameter())
                m_log.add(Event::Declaration, region);
            return;
        }
        const oclgrind::TypedValue pointer = m_running->getOperand(argument);
        const size_t size = m_outline->regions()[size_t(region)].size;
        std::string_view bytes(reinterpret_cast<const char *>(pointer.data), size);
        if (argument->hasByValAttr()) {
            allocate(region, pointer.getPointer());
            bytes = bytesOf(*m_running->getPrivateMemory(), pointer.getPointer(), size);
        }
        m_log.add(Event::Argument, region, 0, bytes);
        spend(int64_t(size) / bytesPerInstruction);
    }

    void spend(int64_t instructions)
    {
        m_spent += instructions;
        m_item->spent += instructions;
    }

    void cutIfOverLimit()
    {
        if (m_spent <= m_limit || m_running == m_chosen || m_item->isCut)
            return;
        m_item->isCut = true;
        m_log.add(Event::Cut);
        m_ending = "limit";
        // Between two barriers any order is as good, and the others may never get to the next.
        if (m_chosen->getState() == oclgrind::WorkItem::READY && !std::exchange(m_hasGivenWay, true)) {
            oclgrind::Size3 position;
            for (unsigned axis = 0; axis < 3; ++axis)
                position[axis] = m_group[axis] * invocation().getLocalSize()[axis] + m_chosenId[axis];
            const_cast<oclgrind::KernelInvocation &>(invocation()).switchWorkItem(position);
        }
    }

    void keepLimits()
    {
        constexpr int64_t betweenLooksAtClock = 1 << 14;
        if (m_running->getState() == oclgrind::WorkItem::FINISHED)
            return;
        if (m_spent >= m_nextLookAtClock) {
            m_nextLookAtClock = m_spent + betweenLooksAtClock;
            if (std::chrono::steady_clock::now() > m_deadline)
                stopFor("time");
        }
        if (m_spent <= m_limit)
            return;
        cutIfOverLimit();
        const bool isChosenOver =
            m_running == m_chosen ? m_item->spent > m_limit : m_chosen->getState() == oclgrind::WorkItem::FINISHED;
        if (isChosenOver || m_spent > m_limit * debug::unrecordedFactor)
            stopFor("limit");
    }

    [[noreturn]] void stopFor(const char *reason)
    {
        m_ending = reason;
        stop();
    }

    // What was asked for
    oclgrind::Size3 m_group;
    oclgrind::Size3 m_chosenId;
    int64_t m_limit = 0;
    std::chrono::steady_clock::time_point m_deadline;
    int64_t m_groupsToRun = 0;
    int64_t m_groupsBegun = 0;

    // From the start of that group on
    std::optional<Statements> m_statements;
    std::optional<Outline> m_outline;
    oclgrind::Size3 m_groupSize;
    std::vector<Item> m_items;
    std::map<std::pair<bool, size_t>, int> m_sharedRegions; ///< By whether they are local, and their address.
    std::map<int, std::vector<bool>> m_keptPages;           ///< Of the regions that are not recorded whole.
    const oclgrind::WorkItem *m_chosen = nullptr;
    const oclgrind::WorkItem *m_running = nullptr;
    Item *m_item = nullptr;
    std::vector<Access> m_accesses;
    std::vector<Fault> m_faults;

    EventLog m_log;
    int64_t m_recorded = 0;
    int64_t m_spent = 0;
    int64_t m_nextLookAtClock = 1 << 14;
    bool m_hasGivenWay = false;
    std::string m_ending = "complete";
};

} // namespace

std::unique_ptr<Observer> makeGroupRecorder(const ObserverCall &call)
{
    return std::make_unique<GroupRecorder>(call);
}

} // namespace kiln::simulator
