#include "core/oclgrind/observer.h"

#include "core/oclgrind/internals.h"

namespace kiln::simulator {
namespace {

constexpr auto stopReason = "Kiln's observer has seen enough";

} // namespace

Observer::Observer(const ObserverCall &call) : Plugin(nullptr), m_call(call)
{
    llvm::json::Value json = llvm::expectedToOptional(llvm::json::parse(call.request)).getValueOr(nullptr);
    if (llvm::json::Object *object = json.getAsObject())
        m_request = std::move(*object);
}

void Observer::kernelBegin(const oclgrind::KernelInvocation *invocation)
{
    m_context = invocation->getContext();
    m_invocation = invocation;
    begin();
}

void Observer::kernelEnd(const oclgrind::KernelInvocation * /*invocation*/)
{
    std::cerr.clear();
    end();
}

bool Observer::isEchoOfStop(std::string_view message)
{
    return message.find(stopReason) != std::string_view::npos;
}

void Observer::runOnly(std::vector<oclgrind::Size3> groups)
{
    pendingGroupsOf(*m_invocation) = std::move(groups);
}

void Observer::stop()
{
    // A fatal error is the one thing that ends Oclgrind's loop, and it would print it.
    const std::scoped_lock lock(m_mutex);
    std::cerr.setstate(std::ios::failbit);
    throw oclgrind::FatalError(stopReason, {}, 0);
}

void Observer::reportProgress(int64_t done, int64_t all)
{
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(m_mutex);
    if (now - m_lastProgress < std::chrono::milliseconds(100))
        return;
    m_lastProgress = now;
    m_call.progress(done, all);
}

void Observer::answer(llvm::json::Object json, std::string_view rest) const
{
    std::string line;
    llvm::raw_string_ostream(line) << llvm::json::Value(std::move(json)) << '\n';
    m_call.answer(line);
    if (!rest.empty())
        m_call.answer(rest);
}

} // namespace kiln::simulator
