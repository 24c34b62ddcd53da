#include "core/base/async.h"

namespace kiln::detail {

Resumer::Resumer(const QFuture<void> &future, std::coroutine_handle<> coroutine, QObject *owner)
    : QFutureWatcher(owner), m_coroutine(coroutine)
{
    connect(this, &QFutureWatcherBase::finished, this, [this] {
        // The coroutine may end the owner's life, and this object must outlast the signal that it is emitting.
        setParent(nullptr);
        const std::coroutine_handle<> waiting = std::exchange(m_coroutine, nullptr);
        if (isCanceled())
            waiting.destroy();
        else
            waiting.resume();
        deleteLater();
    });
    setFuture(future);
}

Resumer::~Resumer()
{
    if (m_coroutine)
        m_coroutine.destroy();
}

} // namespace kiln::detail
