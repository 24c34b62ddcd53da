// Asynchronous work is a QFuture, and a function that returns one may be a coroutine that awaits others.
//
// A coroutine has an owner: `this`, or else its first parameter, which must be a QObject. It resumes on the owner's
// event loop. If the owner dies first, the coroutine is destroyed where it waits and its future is cancelled, which
// destroys whoever awaits that in turn. So code after a co_await may always use the owner.
//
// Take every other parameter by value. Name braced initialisers and lambdas before a co_await instead of writing
// them inside it: GCC 12 destroys such temporaries twice.
//
// Users cancel through a std::stop_token, never through QFuture::cancel(): cancelled work still has a result.
#pragma once

#include <QEventLoop>
#include <QFuture>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <coroutine>
#include <stop_token>
#include <utility>

namespace kiln {
namespace detail {

/// Holds a suspended coroutine until a future finishes.
class Resumer : public QFutureWatcher<void> {
public:
    Resumer(const QFuture<void> &future, std::coroutine_handle<> coroutine, QObject *owner);
    ~Resumer() override;

private:
    std::coroutine_handle<> m_coroutine;
};

template <typename T>
struct Awaiter {
    QFuture<T> future;
    QObject *owner;

    bool await_ready() const { return future.isFinished() && !future.isCanceled(); }
    void await_suspend(std::coroutine_handle<> coroutine) const
    {
        new Resumer(QFuture<void>(future), coroutine, owner);
    }
    T await_resume() const
    {
        if constexpr (!std::is_void_v<T>)
            return future.result();
    }
};

template <typename T>
struct Coroutine {
    QPromise<T> promise;
    QObject *owner;

    explicit Coroutine(QObject &owner) : owner(&owner) { promise.start(); }
    QFuture<T> get_return_object() { return promise.future(); }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept
    {
        promise.finish();
        return {};
    }
    void unhandled_exception() { std::terminate(); }
    template <typename U>
    Awaiter<U> await_transform(QFuture<U> future)
    {
        return {std::move(future), owner};
    }
};

} // namespace detail

template <typename T>
QFuture<T> ready(T value)
{
    return QtFuture::makeReadyValueFuture(std::move(value));
}

/// Runs a function on the thread pool. It must own everything that it touches.
template <typename Function, typename T = std::invoke_result_t<Function>>
QFuture<T> inBackground(Function function)
{
    QPromise<T> promise;
    promise.start();
    QFuture<T> future = promise.future();
    QThreadPool::globalInstance()->start([promise = std::move(promise), function = std::move(function)]() mutable {
        promise.addResult(function());
        promise.finish();
    });
    return future;
}

/// Runs the event loop until the future has finished. For the command line and tests; the window never waits.
template <typename T>
T waitFor(const QFuture<T> &future)
{
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QFuture<void>(future));
    loop.exec();
    if constexpr (!std::is_void_v<T>)
        return future.result();
}

} // namespace kiln

// The owner is `auto &&` because GCC 12 will not convert *this to a QObject while it chooses the constructor.
template <typename T, typename... Parameters>
struct std::coroutine_traits<QFuture<T>, Parameters...> {
    struct promise_type : kiln::detail::Coroutine<T> {
        explicit promise_type(auto &&owner, const auto &...) : kiln::detail::Coroutine<T>(owner) {}
        void return_value(T value) { this->promise.addResult(std::move(value)); }
    };
};

template <typename... Parameters>
struct std::coroutine_traits<QFuture<void>, Parameters...> {
    struct promise_type : kiln::detail::Coroutine<void> {
        explicit promise_type(auto &&owner, const auto &...) : kiln::detail::Coroutine<void>(owner) {}
        void return_void() {}
    };
};
