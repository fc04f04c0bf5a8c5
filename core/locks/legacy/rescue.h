#pragma once

#include "lockscope/zk/executor.h"

#include <map>

namespace lockscope::locks {

/// Deprecated: the library no longer ends a session to release one lock.
///
/// Decides what becomes of releases that have found no safe way to delete their nodes.
///
/// The end of a session deletes its nodes and nobody else's, so that is the way out. While it would cost someone a
/// lease, the releases first go on trying for about a session timeout.
class Rescue {
public:
    struct Means {
        std::function<bool()> anyoneHolds;
        std::function<zk::Clock::duration()> lossMargin;
        std::function<void(std::uint64_t run)> retry;
        std::function<void()> loseLeases;
        std::function<void()> replaceSession;
    };

    Rescue(zk::Executor& executor, Means means) : m_means(std::move(means)), m_timer(executor) {}

    /// To be told of every change in a run that is ending.
    void note(std::uint64_t run, bool stranded, bool done);
    void noteSessionEnded();

    /// The leases have been told, and the session ends when their margin is up.
    [[nodiscard]] bool forbidsGrants() const { return m_condemned; }

private:
    struct Case {
        bool stranded = false;
        int retries = 0;
    };

    void act();

    Means m_means;
    zk::Timer m_timer;
    std::map<std::uint64_t, Case> m_cases;
    bool m_condemned = false;
};

} // namespace lockscope::locks
