#pragma once

#include "lockscope/zk/executor.h"

#include <algorithm>
#include <deque>

namespace lockscope::locks {

/// Works out until when the session is certain to be alive, from the replies that it gets.
///
/// The leader expires a session one timeout after it last heard of it. A follower reports its clients every half
/// tick, and a timeout is at least two ticks. So a committed write, which proves a working link to a leader with a
/// quorum, also proves that the leader heard of each contact made a quarter of the timeout before it.
class LeaseClock {
public:
    using TimePoint = zk::Clock::time_point;
    using Duration = zk::Clock::duration;

    /// A handshake goes through the leader, and so counts as a contact that it has heard of.
    void noteConnected(TimePoint dialledAt, Duration timeout);
    void noteReply(TimePoint sentAt, TimePoint answeredAt);
    void noteCommit(TimePoint sentAt);

    /// Leases are lost from here on: `margin` before the server could expire the session.
    [[nodiscard]] TimePoint deadline() const { return m_deadline; }
    [[nodiscard]] Duration margin() const { return m_timeout / 6; }
    [[nodiscard]] Duration beat() const { return m_timeout / 7; }
    /// How often a holder proves its session. The fresher the proof, the longer the outage that a lease survives.
    [[nodiscard]] Duration renewalInterval() const
    {
        return std::clamp<Duration>(std::chrono::seconds(1), m_timeout / 30, beat());
    }
    /// Whether a lease granted now would last until its first renewal.
    [[nodiscard]] bool allowsGrant(TimePoint now) const { return m_deadline - now >= m_timeout / 4; }
    [[nodiscard]] TimePoint lastContact() const { return m_lastContact; }
    [[nodiscard]] TimePoint lastCommit() const { return m_lastCommit; }

private:
    struct Contact {
        TimePoint sentAt;
        TimePoint answeredAt;
    };

    std::deque<Contact> m_unreported;
    Duration m_timeout{};
    TimePoint m_reported;
    TimePoint m_deadline;
    TimePoint m_lastContact;
    TimePoint m_lastCommit;
};

} // namespace lockscope::locks
