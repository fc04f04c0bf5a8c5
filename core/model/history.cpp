#include "lockscope/model/history.h"

namespace lockscope::model {

bool History::play(const Move& move)
{
    if (!world().allows(move))
        return false;
    auto next = world();
    next.play(move);
    m_moves.resize(m_position);
    m_worlds.erase(m_worlds.begin() + static_cast<std::ptrdiff_t>(++m_position), m_worlds.end());
    m_moves.push_back(move);
    m_worlds.push_back(std::move(next));
    return true;
}

bool History::playAndSettle(const Move& move)
{
    if (!play(move))
        return false;
    while (move.kind != Move::Kind::Resume && step()) {
    }
    return true;
}

bool History::step()
{
    if (m_position < length()) {
        ++m_position;
        return true;
    }
    const auto traffic = world().nextTraffic(m_moves.empty() ? 0 : m_moves.back().client);
    return traffic && play(*traffic);
}

History History::replayedOn(Setup setup, bool orderLocks) const
{
    History replay(std::move(setup));
    for (std::size_t index = 0; index < m_position; ++index) {
        auto move = m_moves[index];
        if (orderLocks && move.kind == Move::Kind::Acquire) {
            const auto* held = replay.world().actor(move.client).holding();
            move.lock = static_cast<std::uint8_t>(held ? held->lock + 1 : 0);
        }
        replay.play(move);
        // Another recipe sends other messages, so the lines meet again wherever this one was quiet.
        while ((!m_worlds[index + 1].nextTraffic() || index + 1 == m_position) && replay.step()) {
        }
    }
    return replay;
}

} // namespace lockscope::model
