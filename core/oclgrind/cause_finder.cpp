#include "core/oclgrind/cause_finder.h"

#include "core/oclgrind/access_observer.h"
#include "core/oclgrind/images.h"
#include "core/oclgrind/nan_source.h"
#include "core/oclgrind/outline.h"
#include "core/oclgrind/source_names.h"

#include <llvm/ADT/StringExtras.h>

#include <optional>

namespace kiln::simulator {
namespace {

class CauseFinder : public AccessObserver {
public:
    using AccessObserver::AccessObserver;

    void workGroupBegin(const oclgrind::WorkGroup *group) override
    {
        m_cursors.assign(size_t(volumeOf(group->getGroupSize())), {});
        m_running = nullptr;
        m_hasReadFromOthers = false;
    }

    void workGroupBarrier(const oclgrind::WorkGroup * /*group*/, uint32_t /*flags*/) override
    {
        if (std::exchange(m_isWritten, false)) // by an asynchronous copy
            m_found = sighting();
    }

    void workGroupComplete(const oclgrind::WorkGroup * /*group*/) override
    {
        reportProgress(++m_groupsDone, volumeOf(invocation().getNumGroups()));
    }

private:
    struct Sighting {
        StatementCursor cursor;
        oclgrind::Size3 item;
        bool isAfterOthers = false;
    };

    void begin() override
    {
        const oclgrind::Kernel &kernel = *invocation().getKernel();
        m_statements.emplace(*kernel.getFunction());
        const llvm::json::Object &asked = request();
        if (asked.empty())
            return;
        for (const auto &[value, contents] : llvm::make_range(kernel.values_begin(), kernel.values_end())) {
            const auto *argument = llvm::dyn_cast<llvm::Argument>(value);
            if (!argument || int64_t(argument->getArgNo()) != asked.getInteger("argument").getValueOr(-1) ||
                !argument->getType()->isPointerTy() || !contents.data)
                continue;
            const oclgrind::Image *image = imageOf(kernel, *argument, contents.getPointer());
            m_address =
                (image ? image->address : contents.getPointer()) + size_t(asked.getInteger("offset").getValueOr(0));
            m_size = size_t(asked.getInteger("size").getValueOr(0));
        }
        if (!invocation().getContext()->getGlobalMemory()->isAddressValid(m_address, m_size))
            runOnly({});
    }

    void end() override
    {
        llvm::json::Object json{
            {"isSearched", m_groupsDone == volumeOf(invocation().getNumGroups()) || (m_found && m_size == 0)}};
        if (m_found)
            json["found"] = describe(*m_found);
        if (m_nanRead)
            json["nanRead"] = describe(*m_nanRead);
        answer(std::move(json));
    }

    void onInstruction(const oclgrind::WorkItem &item, const llvm::Instruction &instruction,
                       const oclgrind::TypedValue &result) override
    {
        if (&item != m_running) {
            m_running = &item;
            m_cursor = &m_cursors[linearIdOf(item)];
        }
        m_statements->follow(*m_cursor, instruction);
        if (std::exchange(m_isWritten, false))
            m_found = sighting();
        const NanSource source = m_size == 0 ? nanSourceOf(item, instruction, result) : NanSource::None;
        if (source == NanSource::Buffer && !m_nanRead)
            m_nanRead = sighting();
        if (source == NanSource::Made) {
            m_found = sighting();
            stop();
        }
        if (llvm::isa<llvm::ReturnInst>(instruction) || entersFunction(instruction) ||
            item.getState() == oclgrind::WorkItem::BARRIER)
            m_cursor->isInterrupted = true;
    }

    void onAccess(const Access &access) override
    {
        if (access.memory->getAddressSpace() != oclgrind::AddrSpaceGlobal || !access.isValid())
            return;
        m_isWritten |= access.isWrite && m_size > 0 && access.address < m_address + m_size &&
                       m_address < access.address + access.size;

        constexpr size_t wordSize = 4;
        std::vector<uint32_t> &writers = m_firstWriters[access.memory->extractBuffer(access.address)];
        if (access.isWrite && writers.empty())
            writers.resize(access.memory->getBuffer(access.address)->size / wordSize + 1);
        const size_t offset = access.memory->extractOffset(access.address);
        const auto group = uint32_t(m_groupsDone + 1);
        for (size_t word = offset / wordSize; !writers.empty() && word * wordSize < offset + access.size; ++word) {
            if (access.isWrite && writers[word] == 0)
                writers[word] = group;
            m_hasReadFromOthers |= !access.isWrite && writers[word] != 0 && writers[word] != group;
        }
    }

    Sighting sighting() const { return {*m_cursor, m_running->getGlobalID(), m_hasReadFromOthers}; }

    llvm::json::Object describe(const Sighting &seen) const
    {
        llvm::json::Object json{
            {"item", idJson(seen.item)}, {"statement", seen.cursor.arrivals - 1}, {"afterOthers", seen.isAfterOthers}};
        if (seen.cursor.site >= 0) {
            const llvm::DILocation &location = *m_statements->sites()[size_t(seen.cursor.site)].location;
            json["file"] = asUtf8(fileOf(*location.getScope()));
            json["line"] = location.getLine();
        }
        if (m_size > 0) {
            const void *element = invocation().getContext()->getGlobalMemory()->getPointer(m_address);
            json["bytes"] = llvm::toHex(llvm::StringRef(static_cast<const char *>(element), m_size));
        }
        return json;
    }

    size_t m_address = 0; ///< Of the element.
    size_t m_size = 0;    ///< 0 in the search for a NaN.
    std::optional<Statements> m_statements;

    int64_t m_groupsDone = 0;
    /// For each word of the buffers that are written, the first group that did so, counted from 1.
    std::map<size_t, std::vector<uint32_t>> m_firstWriters;
    bool m_hasReadFromOthers = false;
    std::vector<StatementCursor> m_cursors;
    const oclgrind::WorkItem *m_running = nullptr;
    StatementCursor *m_cursor = nullptr;
    bool m_isWritten = false; ///< The element, by the instruction that is under way.

    std::optional<Sighting> m_found;
    std::optional<Sighting> m_nanRead;
};

} // namespace

std::unique_ptr<Observer> makeCauseFinder(const ObserverCall &call)
{
    return std::make_unique<CauseFinder>(call);
}

} // namespace kiln::simulator
