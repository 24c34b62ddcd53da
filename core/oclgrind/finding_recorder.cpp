#include "core/oclgrind/finding_recorder.h"

#include "core/oclgrind/culprits.h"
#include "core/oclgrind/images.h"
#include "core/oclgrind/internals.h"
#include "core/oclgrind/observer.h"
#include "core/oclgrind/outline.h"
#include "core/oclgrind/source_names.h"
#include "core/oclgrind/variables.h"
#include "core/protocol/findings_file.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/raw_ostream.h>

#include <mutex>

namespace kiln::simulator {
namespace {

using oclgrind::Memory;
using oclgrind::WorkGroup;
using oclgrind::WorkItem;

/// Messages about an access, which wait until Oclgrind tells this plugin of that access too.
thread_local std::vector<std::string> awaitingAccess;

/// Equal for all work-items and all elements of an array, whichever side of a race came first.
std::string identityOf(llvm::StringRef message, const std::optional<Element> &element)
{
    llvm::SmallVector<llvm::StringRef> lines;
    message.split(lines, '\n');
    std::string identity = lines.front().split(" address 0x").first.str();
    llvm::erase_if(identity, llvm::isDigit);
    if (element)
        identity += element->name.substr(0, element->name.find_first_of("[."));
    llvm::sort(lines);
    for (const llvm::StringRef line : lines) {
        if (line.startswith("\tAt line "))
            identity += line;
    }
    return identity;
}

/// An uninitialised address means nothing, and for a copy of an uninitialised struct Oclgrind gives the source's.
bool namesItsTarget(llvm::StringRef message)
{
    return !message.startswith("Uninitialized") ||
           (message.startswith("Uninitialized value") && !message.contains("@llvm.memcpy"));
}

class FindingRecorder : public oclgrind::Plugin {
public:
    using Plugin::Plugin;

    void kernelBegin(const oclgrind::KernelInvocation *invocation) override
    {
        m_invocation = invocation;
        m_disguised.emplace(*invocation->getKernel()->getFunction()->getParent());
    }

    void kernelEnd(const oclgrind::KernelInvocation * /*invocation*/) override
    {
        m_invocation = nullptr;
        m_disguised.reset();
        std::error_code error;
        llvm::raw_fd_ostream file(findingsFile, error, llvm::sys::fs::OF_Append);
        for (const auto &[identity, finding] : std::exchange(m_findings, {})) {
            if (!error)
                file << toJson(finding) << '\n';
        }
        file.flush();
        file.clear_error(); // Oclgrind's own report is still there.
    }

    /// Oclgrind drops a race between two groups if it reckons that they have one index, and it reckons right only in
    /// one dimension with no offset. So each gets an index of its own, above all that it could reckon.
    void workGroupBegin(const WorkGroup *group) override
    {
        indexOf(*group) = SIZE_MAX - indexIn(m_invocation->getNumGroups(), group->getGroupID());
    }

    void log(oclgrind::MessageType type, const char *text) override
    {
        if (!m_invocation || type < oclgrind::WARNING || Observer::isEchoOfStop(text))
            return;
        const llvm::StringRef title = llvm::StringRef(text).split('\n').first;
        const auto [subject, digits] = title.split(" memory address 0x");
        size_t address = 0;
        if (title.startswith("Invalid") && !title.contains("event")) {
            awaitingAccess.emplace_back(text);
        } else if (title.contains("static array size")) {
            record(text, Variables(*m_invocation).exceededArray());
        } else if (!digits.getAsInteger(16, address) && namesItsTarget(text)) {
            const unsigned space = subject.endswith("local") ? oclgrind::AddrSpaceLocal : oclgrind::AddrSpaceGlobal;
            record(text, Variables(*m_invocation).elementAt(space, address), address);
        } else {
            record(text, std::nullopt);
        }
    }

    void memoryLoad(const Memory *memory, const WorkItem * /*item*/, size_t address, size_t size) override
    {
        onAccess(*memory, address, size);
    }
    void memoryLoad(const Memory *memory, const WorkGroup * /*group*/, size_t address, size_t size) override
    {
        onAccess(*memory, address, size);
    }
    void memoryStore(const Memory *memory, const WorkItem * /*item*/, size_t address, size_t size,
                     const uint8_t * /*data*/) override
    {
        onAccess(*memory, address, size);
    }
    void memoryStore(const Memory *memory, const WorkGroup * /*group*/, size_t address, size_t size,
                     const uint8_t * /*data*/) override
    {
        onAccess(*memory, address, size);
    }
    void memoryAtomicLoad(const Memory *memory, const WorkItem * /*item*/, oclgrind::AtomicOp /*operation*/,
                          size_t address, size_t size) override
    {
        onAccess(*memory, address, size);
    }
    void memoryAtomicStore(const Memory *memory, const WorkItem * /*item*/, oclgrind::AtomicOp /*operation*/,
                           size_t address, size_t size) override
    {
        onAccess(*memory, address, size);
    }

    /// A built-in function may object to its arguments, and then access nothing.
    void instructionExecuted(const WorkItem * /*item*/, const llvm::Instruction * /*instruction*/,
                             const oclgrind::TypedValue & /*result*/) override
    {
        if (awaitingAccess.empty())
            return;
        for (const std::string &text : std::exchange(awaitingAccess, {}))
            record(text, std::nullopt);
    }

private:
    struct Finding {
        std::string text;
        std::optional<Element> element;
        Culprits culprits;
        size_t address = 0;
        int64_t count = 0;

        /// The least is kept, so that the threads' order has no say.
        auto rank() const { return std::pair(culprits.rank(), address); }
    };

    static llvm::json::Value toJson(const Finding &finding)
    {
        llvm::json::Array items;
        for (const oclgrind::Size3 &item : finding.culprits.items)
            items.push_back(idJson(item));
        llvm::json::Object json{{"text", asUtf8(finding.text)}, {"count", finding.count}, {"items", std::move(items)}};
        if (const std::optional<oclgrind::Size3> &group = finding.culprits.group)
            json["group"] = idJson(*group);
        if (const std::optional<Element> &element = finding.element) {
            json["name"] = asUtf8(element->name);
            json["index"] = element->index;
            json["length"] = element->length;
            json["isArray"] = element->isArray;
        }
        return json;
    }

    void onAccess(const Memory &memory, size_t address, size_t size)
    {
        if (awaitingAccess.empty())
            return;
        const Variables variables(*m_invocation);
        std::optional<Element> element = variables.exceededArray();
        if (!element)
            element = variables.elementAt(memory.getAddressSpace(), address, size);
        for (const std::string &text : std::exchange(awaitingAccess, {}))
            record(text, element);
    }

    void record(const std::string &text, const std::optional<Element> &element, size_t address = 0)
    {
        const Finding seen{text, element, culpritsOf(text, *m_invocation), address};
        const std::string identity = identityOf(text, element);
        const std::scoped_lock lock(m_mutex);
        Finding &finding = m_findings[identity];
        const int64_t earlier = finding.count;
        if (earlier == 0 || seen.rank() < finding.rank())
            finding = seen;
        finding.count = earlier + 1;
    }

    const oclgrind::KernelInvocation *m_invocation = nullptr;
    std::optional<DisguisedImageFunctions> m_disguised;
    std::mutex m_mutex;
    std::map<std::string, Finding> m_findings;
};

} // namespace

std::unique_ptr<oclgrind::Plugin> makeFindingRecorder(const oclgrind::Context *context)
{
    return std::make_unique<FindingRecorder>(context);
}

} // namespace kiln::simulator
