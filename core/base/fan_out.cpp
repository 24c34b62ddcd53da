#include "core/base/fan_out.h"

namespace kiln {
namespace {

QFuture<void> runLane(QObject & /*owner*/, std::function<std::optional<QFuture<void>>()> next)
{
    for (std::optional<QFuture<void>> job = next(); job; job = next())
        co_await *job;
}

} // namespace

QFuture<void> fanOut(QObject &owner, int lanes, std::function<std::optional<QFuture<void>>()> next)
{
    QList<QFuture<void>> running;
    for (int lane = 0; lane < lanes; ++lane)
        running << runLane(owner, std::ref(next));
    for (const QFuture<void> &lane : std::as_const(running))
        co_await lane;
}

} // namespace kiln
