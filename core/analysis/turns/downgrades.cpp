#include "lockscope/analysis/turns/downgrades.h"

namespace lockscope::analysis {

void Downgrades::arrive(Turn& turn, const Turn& first)
{
    constexpr std::size_t maxSharedSessions = 1000;
    const int earlierNodes = m_nodesOfSession[turn.session]++;
    if (earlierNodes == 0 || turn.session == 0 || turn.node->hasRecord || m_sharedSessions.contains(turn.session))
        return;
    if (earlierNodes == 1 && turn.mode == Mode::Shared && first.session == turn.session &&
        first.mode == Mode::Exclusive && first.grantedAt)
        return m_possible.push_back(&turn);
    for (auto* possible : m_possible)
        if (possible->session == turn.session)
            possible->overlapsFrom.reset();
    std::erase_if(m_possible, [&](const Turn* possible) { return possible->session == turn.session; });
    if (m_sharedSessions.size() >= maxSharedSessions)
        m_sharedSessions.erase(m_sharedSessions.begin());
    m_sharedSessions.insert(turn.session);
}

void Downgrades::depart(Turn& turn)
{
    std::erase(m_possible, &turn);
    if (const auto found = m_nodesOfSession.find(turn.session);
        found != m_nodesOfSession.end() && --found->second == 0)
        m_nodesOfSession.erase(found);
}

void Downgrades::grantWriter(const Turn& writer, Time at)
{
    for (auto* possible : m_possible)
        if (!possible->overlapsFrom && possible->session != writer.session)
            possible->overlapsFrom = at;
}

} // namespace lockscope::analysis
