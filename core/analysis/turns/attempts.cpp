#include "lockscope/analysis/turns/attempts.h"

#include "lockscope/analysis/locks/session_names.h"
#include "lockscope/analysis/turns/turn.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxFailingClients = 64;
// A job that loses to its twin once a minute, or once a day, is not trying all that time.
constexpr std::chrono::seconds longestRest{45};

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
    if (own != m_clients.end() && turn.queuedAt - own->last > longestRest) {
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

std::vector<FailedAttempts> Attempts::recent(Time at) const
{
    std::vector<FailedAttempts> found;
    std::ranges::copy_if(m_clients, std::back_inserter(found),
                         [&](const FailedAttempts& attempts) { return at < attempts.endOfEffort(); });
    return found;
}

} // namespace lockscope::analysis
