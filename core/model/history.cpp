#include "lockscope/model/history.h"

namespace lockscope::model {

History::History(Setup setup, const std::vector<Move>& moves) : m_worlds{World(std::move(setup))}
{
    for (const auto& move : moves)
        play(move);
}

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

std::optional<Move> History::nextMove() const
{
    return m_position < length() ? m_moves[m_position]
                                 : world().nextTraffic(m_moves.empty() ? 0 : m_moves.back().client);
}

bool History::step()
{
    if (m_position < length()) {
        ++m_position;
        return true;
    }
    const auto traffic = nextMove();
    return traffic && play(*traffic);
}

std::size_t History::positionBefore(bool skipsTraffic) const
{
    auto position = std::max<std::size_t>(m_position, 1) - 1;
    while (skipsTraffic && position > 0 && m_moves[position].isTraffic())
        --position;
    return position;
}

History History::replayedOn(Setup setup) const
{
    History replay(std::move(setup));
    for (std::size_t index = 0; index < m_position; ++index) {
        replay.play(m_moves[index]);
        // Another recipe sends other messages. So wherever this history had no traffic left, the replay settles
        // too.
        const auto& here = m_worlds[index + 1];
        const bool resumes = m_moves[index].kind == Move::Kind::Resume;
        while (((!here.nextTraffic() && !resumes) || index + 1 == m_position) && replay.step()) {
        }
    }
    return replay;
}

} // namespace lockscope::model
