#pragma once

#include "lockscope/base/times.h"
#include "lockscope/locks/recipe.h"
#include "lockscope/zk/options.h"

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
};

/// Keeps the failed attempts of one lock's clients.
class Attempts {
public:
    void noteGrant(const Turn& turn);
    void noteEnd(const Turn& turn, Time at);
    /// Of the clients that have given up several times.
    [[nodiscard]] std::vector<FailedAttempts> repeated() const;

private:
    std::vector<FailedAttempts> m_clients;
};

} // namespace lockscope::analysis
