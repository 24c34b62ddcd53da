#pragma once

#include <QFuture>
#include <QPromise>

namespace kiln {

/// Lets the calls of a coroutine go one after another.
///
///     const Turns::Turn turn(m_turns);
///     co_await turn.start;
class Turns {
public:
    class Turn {
    public:
        explicit Turn(Turns &turns) : start(turns.m_last)
        {
            m_end.start();
            turns.m_last = m_end.future();
        }
        ~Turn() { m_end.finish(); }
        Q_DISABLE_COPY_MOVE(Turn)

        QFuture<void> start;

    private:
        QPromise<void> m_end;
    };

private:
    QFuture<void> m_last = QtFuture::makeReadyVoidFuture();
};

} // namespace kiln
