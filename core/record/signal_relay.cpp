#include "core/record/signal_relay.h"

#include <atomic>
#include <cerrno>
#include <unistd.h>

namespace kiln {
namespace {

std::atomic<pid_t> signalReceiver = 0;

void relaySignal(int number, siginfo_t *info, void *)
{
    // The terminal sends its keys to the whole group, so the receiver has them already. So it is with a signal that
    // the receiver sends to its own group. A hang-up goes to the session's leader alone.
    const bool isFromTerminal = info->si_code == SI_KERNEL && (number != SIGHUP || ::getsid(0) != ::getpid());
    if (isFromTerminal || info->si_pid == signalReceiver)
        return;
    const int error = errno;
    ::kill(signalReceiver, number);
    errno = error;
}

} // namespace

SignalRelay::SignalRelay(qint64 processId)
{
    signalReceiver = pid_t(processId);
    struct sigaction action = {};
    action.sa_sigaction = relaySignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
        ::sigaction(number, &action, &m_former[number]);
}

SignalRelay::~SignalRelay()
{
    for (const auto &[number, action] : m_former)
        ::sigaction(number, &action, nullptr);
}

} // namespace kiln
