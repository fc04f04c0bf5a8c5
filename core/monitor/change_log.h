#pragma once

#include "lockscope/analysis/turns/lock_change.h"

namespace lockscope::monitor {

/// Keeps changes until they are taken, and drops the oldest if nobody does. Any thread may call it.
class ChangeLog {
public:
    explicit ChangeLog(std::size_t capacity) : m_capacity(capacity) {}

    void add(analysis::LockChange change);
    /// If some had to be dropped, a gap comes first.
    std::deque<analysis::LockChange> take();

private:
    const std::size_t m_capacity;
    std::mutex m_mutex;
    std::deque<analysis::LockChange> m_changes;
    analysis::LockChange m_dropped{.kind = analysis::LockChange::Kind::Gap};
};

} // namespace lockscope::monitor
