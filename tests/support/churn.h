#pragma once

#include "lockscope/analysis/turns/tracker.h"

#include <random>

namespace lockscope::testing {

/// Tells a journal what a monitor would of busy Curator mutexes, with no server and in no time.
class Churn {
public:
    Churn(int locks, Time start);

    /// Gives the settings and the whole tree.
    void begin(analysis::Journal& journal);
    /// In each turn a holder leaves and a newcomer joins, which are two steps. A step with no edits comes last.
    void run(Micros duration, int turns);

    [[nodiscard]] Time time() const { return m_time; }
    [[nodiscard]] analysis::Snapshot snapshot() { return m_tracker.snapshot(m_time); }
    static std::string pathOf(std::size_t lock) { return "/jobs/job-" + std::to_string(lock); }

private:
    void join(analysis::Directory& lock);

    analysis::Tracker m_tracker;
    std::vector<analysis::DirectoryPointer> m_locks;
    Time m_time;
    zk::Zxid m_zxid = zk::Zxid{1} << 32;
    std::mt19937_64 m_random{1};
};

} // namespace lockscope::testing
