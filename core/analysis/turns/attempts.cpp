#include "lockscope/analysis/turns/attempts.h"

#include "lockscope/analysis/locks/session_names.h"
#include "lockscope/analysis/turns/turn.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxFailingClients = 64;
constexpr int leastRepeats = 3;

bool isNobodys(const FailedAttempts& attempts)
{
    return attempts.owner.empty() && attempts.session == 0;
}

bool areBy(const FailedAttempts& attempts, const Turn& turn)
{
    const bool isNamed = !turn.owner.empty() && !isLoopback(turn.owner);
    return attempts.mode == turn.mode && attempts.owner == turn.owner &&
           (isNamed || attempts.session == turn.session);
}

} // namespace

// A node that went unread may have been anyone's.
void Attempts::noteGrant(const Turn& turn)
{
    std::erase_if(m_clients, [&](const FailedAttempts& attempts) {
        return areBy(attempts, turn) ||
               (attempts.mode == turn.mode && (turn.node->isSkipped || isNobodys(attempts)));
    });
}

void Attempts::noteEnd(const Turn& turn, Time at)
{
    if (turn.grantedAt) {
        for (auto& attempts : m_clients)
            attempts.longestHold = std::max(attempts.longestHold, at - std::max(*turn.grantedAt, attempts.first));
        return;
    }
    auto own =
        std::ranges::find_if(m_clients, [&](const FailedAttempts& attempts) { return areBy(attempts, turn); });
    // After a pause that is out of step with the earlier ones, this is a new effort.
    if (own != m_clients.end() && own->count > 1 &&
        turn.queuedAt - own->last > std::max<Micros>(4 * own->longestPause, 10s)) {
        m_clients.erase(own);
        own = m_clients.end();
    }
    if (own == m_clients.end()) {
        if (m_clients.size() == maxFailingClients)
            m_clients.erase(std::ranges::min_element(m_clients, {}, &FailedAttempts::last));
        own =
            m_clients.insert(m_clients.end(), {turn.owner, turn.session, turn.mode, turn.queuedAt, turn.queuedAt});
    }
    own->longestPause = std::max(own->longestPause, at - own->last);
    own->session = turn.session;
    own->last = at;
    ++own->count;
}

std::vector<FailedAttempts> Attempts::repeated() const
{
    std::vector<FailedAttempts> found;
    std::ranges::copy_if(m_clients, std::back_inserter(found),
                         [](const FailedAttempts& attempts) { return attempts.count >= leastRepeats; });
    return found;
}

} // namespace lockscope::analysis
