// Linked into the programs of the tsan preset. Qt is not built with ThreadSanitizer, which so cannot see the locks by
// which Qt hands work from one thread to another. This tells it of the handovers that Kiln uses: a task reaches a pool,
// a call is queued to another thread, and a future finishes or is dropped.
#include <QEvent>
#include <QFutureInterfaceBase>
#include <QThreadPool>

#include <mutex>
#include <sanitizer/tsan_interface.h>

namespace {

char queuedCalls;
char finishedFutures;
char finishedTasks;
std::recursive_mutex futureOwners;

class WatchedTask : public QRunnable {
public:
    explicit WatchedTask(QRunnable *task) : m_task(task) {}

    void run() override
    {
        __tsan_acquire(this);
        m_task->run();
        if (m_task->autoDelete())
            delete m_task;
        __tsan_release(&finishedTasks);
    }

private:
    QRunnable *m_task;
};

bool beforeEvent(void **receiverAndEvent)
{
    const QEvent::Type type = static_cast<QEvent *>(receiverAndEvent[1])->type();
    if (type == QEvent::MetaCall)
        __tsan_acquire(&queuedCalls);
    if (type == QEvent::FutureCallOut)
        __tsan_acquire(&finishedFutures);
    return false;
}

const bool isWatchingEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

// The linker's --wrap sends Kiln's calls of SYMBOL to __wrap_SYMBOL. CMakeLists.txt has the mangled names.
#define KILN_WRAP(Result, name, symbol, ...)                                                                           \
    Result name(__VA_ARGS__) asm("__real_" symbol);                                                                    \
    Result name##Watched(__VA_ARGS__) asm("__wrap_" symbol);                                                           \
    Result name##Watched(__VA_ARGS__)

KILN_WRAP(void, startTask, KILN_START, QThreadPool *pool, QRunnable *task, int priority)
{
    auto *watched = new WatchedTask(task);
    __tsan_release(watched);
    startTask(pool, watched, priority);
}

KILN_WRAP(bool, waitForTasks, KILN_WAIT, QThreadPool *pool, QDeadlineTimer deadline)
{
    const bool done = waitForTasks(pool, deadline);
    __tsan_acquire(&finishedTasks);
    return done;
}

KILN_WRAP(bool, invoke, KILN_INVOKE, QObject *receiver, void *call, Qt::ConnectionType type, qsizetype count,
          void *arguments, void *names, void *types)
{
    __tsan_release(&queuedCalls);
    return invoke(receiver, call, type, count, arguments, names, types);
}

KILN_WRAP(void, finishFuture, KILN_FINISH, QFutureInterfaceBase *future)
{
    __tsan_release(&finishedFutures);
    finishFuture(future);
}

// The last owner of a future frees what the others have used. Qt counts owners where the sanitizer cannot see.
KILN_WRAP(void, dropFuture, KILN_DROP, QFutureInterfaceBase *future)
{
    const std::scoped_lock visible(futureOwners);
    dropFuture(future);
}

KILN_WRAP(void, dropFutureAsBase, KILN_DROP_AS_BASE, QFutureInterfaceBase *future)
{
    const std::scoped_lock visible(futureOwners);
    dropFutureAsBase(future);
}

KILN_WRAP(bool, dropResults, KILN_DROP_RESULTS, const QFutureInterfaceBase *future)
{
    const std::scoped_lock visible(futureOwners);
    return dropResults(future);
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer looks for these names.
extern "C" const char *__tsan_default_options()
{
    return "halt_on_error=1"; // a worker's report would otherwise go unseen
}

extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\n"        // Qt's own memory
           "race:QThreadPoolPrivate::enqueueTask\n" // the same, where it is freed through operator delete
           "race:liboclgrind\n"                     // kernels that race, some on purpose
           "race:libpocl\n"                         // it reads past the end of a truncated binary
           "signal:libLLVM\n";                      // its crash handler
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
