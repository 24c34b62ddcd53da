// Oclgrind loads this into a worker. It has no Qt in it.
#include "core/oclgrind/cause_finder.h"
#include "core/oclgrind/finding_recorder.h"
#include "core/oclgrind/group_recorder.h"
#include "core/oclgrind/observer.h"
#include "core/oclgrind/profiler.h"
#include "core/protocol/profile_counts.h"

#include <type_traits>

namespace kiln::simulator {
namespace {

using MakeObserver = std::unique_ptr<Observer> (*)(const ObserverCall &);

const std::map<std::string_view, MakeObserver> &observers()
{
    static const std::map<std::string_view, MakeObserver> table{
        {"cause", makeCauseFinder},
        {"record", makeGroupRecorder},
        {profilerName, makeProfiler},
    };
    return table;
}

std::mutex contextsMutex;
std::map<oclgrind::Context *, std::unique_ptr<oclgrind::Plugin>> findingRecorders;

/// A build that keeps the names of variables also marks each label of a goto, with a call that Oclgrind does not know.
void teachLabels()
{
    const auto pass = [](oclgrind::WorkItem *, const llvm::CallInst *, const std::string &, const std::string &,
                         oclgrind::TypedValue &, void *) {};
    // Oclgrind may outlive this library, but looks here only while a context has it loaded.
    oclgrind::workItemBuiltins["llvm.dbg.label"] = {pass, nullptr};
}

void inEachContext(void (oclgrind::Context::*change)(oclgrind::Plugin *), Observer &observer)
{
    const std::scoped_lock lock(contextsMutex);
    for (const auto &[context, recorder] : findingRecorders)
        (context->*change)(&observer);
}

} // namespace

extern "C" void initializePlugins(oclgrind::Context *context)
{
    const std::scoped_lock lock(contextsMutex);
    teachLabels();
    findingRecorders[context] = makeFindingRecorder(context);
    context->registerPlugin(findingRecorders[context].get());
}

extern "C" void releasePlugins(oclgrind::Context *context)
{
    const std::scoped_lock lock(contextsMutex);
    context->unregisterPlugin(findingRecorders.at(context).get());
    findingRecorders.erase(context);
}

extern "C" bool kilnObserve(const ObserverCall &call)
{
    const auto found = observers().find(call.observer);
    if (found == observers().end())
        return false;
    // Nothing tells which of Oclgrind's contexts the launch is for, and the others are idle.
    const std::unique_ptr<Observer> observer = found->second(call);
    inEachContext(&oclgrind::Context::registerPlugin, *observer);
    call.launch();
    inEachContext(&oclgrind::Context::unregisterPlugin, *observer);
    return true;
}
static_assert(std::is_same_v<decltype(kilnObserve), ObserveFunction>);

} // namespace kiln::simulator
