#pragma once

#include "lockscope/zk/options.h"
#include "lockscope/zk/transport/descriptor.h"

#include <functional>
#include <poll.h>
#include <span>
#include <stop_token>
#include <utility>

/// The secured way to a server: TLS, SASL and SSH, behind a relay that the C client connects to.
namespace lockscope::zk {

/// Every wait of the transport goes through one of these, so that a silent peer can hang nothing.
class Waiter {
public:
    explicit Waiter(const std::stop_token& stop);

    void setDeadline(Clock::time_point deadline) { m_deadline = deadline; }
    [[nodiscard]] Clock::time_point deadline() const { return m_deadline; }

    /// These return false at the deadline. They throw Error with `Cause::Closed` once stop has been requested.
    bool wait(std::span<pollfd> descriptors);
    bool wait(int descriptor, short events);
    void sleep(Milliseconds duration);
    /// Runs a call that cannot be interrupted, such as a DNS lookup, on a thread that may be left behind. The call
    /// must therefore own all that it uses.
    bool waitFor(std::function<void()> call);

private:
    Descriptor m_stopped;
    std::stop_callback<std::function<void()>> m_onStop;
    Clock::time_point m_deadline = Clock::time_point::max();
};

} // namespace lockscope::zk
