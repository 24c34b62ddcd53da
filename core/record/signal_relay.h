#pragma once

#include <QtTypes>

#include <csignal>
#include <map>

namespace kiln {

/// While it lives, the signals that would end this process go to another one instead. One at a time.
class SignalRelay {
public:
    explicit SignalRelay(qint64 processId);
    ~SignalRelay();
    SignalRelay(const SignalRelay &) = delete;
    SignalRelay &operator=(const SignalRelay &) = delete;

private:
    std::map<int, struct sigaction> m_former;
};

} // namespace kiln
