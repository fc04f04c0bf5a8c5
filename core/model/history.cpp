#include "lockscope/model/history.h"

namespace lockscope::model {

template <class AnyWorld>
bool HistoryOf<AnyWorld>::play(const Move& move)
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

template <class AnyWorld>
bool HistoryOf<AnyWorld>::playAndSettle(const Move& move)
{
    if (!play(move))
        return false;
    while (move.kind != Move::Kind::Resume && step()) {
    }
    return true;
}

template <class AnyWorld>
std::optional<Move> HistoryOf<AnyWorld>::nextMove() const
{
    return m_position < length() ? m_moves[m_position]
                                 : world().nextTraffic(m_moves.empty() ? 0 : m_moves.back().client);
}

template <class AnyWorld>
bool HistoryOf<AnyWorld>::step()
{
    if (m_position < length()) {
        ++m_position;
        return true;
    }
    const auto traffic = nextMove();
    return traffic && play(*traffic);
}

template <class AnyWorld>
std::size_t HistoryOf<AnyWorld>::positionBefore(bool byOwnMoves) const
{
    auto position = std::max<std::size_t>(m_position, 1) - 1;
    while (byOwnMoves && position > 0 && m_moves[position].isTraffic())
        --position;
    return position;
}

template <class AnyWorld>
HistoryOf<AnyWorld> HistoryOf<AnyWorld>::replayedOn(typename AnyWorld::SetupType setup) const
{
    HistoryOf replay(std::move(setup));
    for (std::size_t index = 0; index < m_position; ++index) {
        replay.play(m_moves[index]);
        // Another recipe sends other messages, so the lines meet again wherever this one was quiet.
        const auto& here = m_worlds[index + 1];
        const bool resumes = m_moves[index].kind == Move::Kind::Resume;
        while (((!here.nextTraffic() && !resumes) || index + 1 == m_position) && replay.step()) {
        }
    }
    return replay;
}

template class HistoryOf<World>;
template class HistoryOf<ScriptWorld>;

} // namespace lockscope::model
