#pragma once

#include "lockscope/monitor/source/source.h"

namespace lockscope::monitor {

/// Asks the ensemble's leader for a sign of life once a second, and tells the tracker of the outages. A follower
/// goes on answering reads while its leader stalls, so being connected shows nothing.
class Pulse {
public:
    /// `onChange` is called when an outage begins, goes on or ends.
    Pulse(analysis::Tracker& tracker, std::function<void()> onChange)
        : m_tracker(tracker), m_onChange(std::move(onChange))
    {
    }

    /// To be called once a second.
    void beat(Source& source);
    /// Nothing is asked for a while, so nothing is known of that time.
    void rest();

private:
    analysis::Tracker& m_tracker;
    const std::function<void()> m_onChange;
    Time m_firstUnanswered{};
    /// Beats are counted and not seconds, because an answer can wait for our own thread but not for two beats.
    int m_unanswered = 0;
};

} // namespace lockscope::monitor
