#pragma once

#include "lockscope/base/times.h"
#include "lockscope/locks/recipe.h"
#include "lockscope/zk/options.h"

#include <algorithm>
#include <string>
#include <vector>

namespace lockscope::analysis {

struct Turn;

/// How often one client has given up at a lock since it last held it.
struct FailedAttempts {
    std::string owner;
    zk::SessionId session = 0; ///< Of the last attempt. With no owner either, the nodes went unread.
    Mode mode = Mode::Exclusive;
    Time first{};
    Time last{};
    int count = 0;
    Micros longestPause{}; ///< Between two of them.
    Micros longestHold{};  ///< Of those that have ended meanwhile, as far as it fell into this time.

    /// If no further attempt has failed by then, the client seems to have stopped.
    [[nodiscard]] Time endOfEffort() const
    {
        return last + std::max<Micros>(2 * longestPause, std::chrono::seconds(4));
    }
    [[nodiscard]] bool areRepeated() const { return count >= 3; }
};

/// Keeps the failed attempts of one lock's clients.
class Attempts {
public:
    void noteGrant(const Turn& turn);
    void noteEnd(const Turn& turn, Time at);
    /// Of the clients that may still be trying.
    [[nodiscard]] std::vector<FailedAttempts> recent(Time at) const;

private:
    std::vector<FailedAttempts> m_clients;
};

} // namespace lockscope::analysis
