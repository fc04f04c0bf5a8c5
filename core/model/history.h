#pragma once

#include "lockscope/model/world.h"
#include "lockscope/model/written/script_world.h"

namespace lockscope::model {

/// A sequence of moves, with a cursor that can go back and take another move.
template <class AnyWorld>
class HistoryOf {
public:
    explicit HistoryOf(typename AnyWorld::SetupType setup) : m_worlds{AnyWorld(std::move(setup))} {}

    /// Drops what came after the cursor. False, with no change, if the move is not allowed. Nor is there a change
    /// if a script throws.
    bool play(const Move& move);
    /// Plays the move, and then all traffic. A client that resumes gets a turn before it hears any news.
    bool playAndSettle(const Move& move);
    /// The next move along the line or, at its end, the next traffic.
    [[nodiscard]] std::optional<Move> nextMove() const;
    /// Goes on by `nextMove`. False if there is none.
    bool step();
    void seek(std::size_t position) { m_position = std::min(position, length()); }
    /// One step before the cursor or, with `byOwnMoves`, before the last move that was not traffic.
    [[nodiscard]] std::size_t positionBefore(bool byOwnMoves) const;

    /// The moves up to the cursor in another setup, as far as they apply there.
    [[nodiscard]] HistoryOf replayedOn(typename AnyWorld::SetupType setup) const;

    [[nodiscard]] std::size_t length() const { return m_moves.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] const AnyWorld& world() const { return m_worlds[m_position]; }
    [[nodiscard]] const AnyWorld& worldAt(std::size_t position) const { return m_worlds.at(position); }
    /// The move that leads from `worldAt(index)` to the next.
    [[nodiscard]] const Move& moveAt(std::size_t index) const { return m_moves.at(index); }

private:
    std::vector<AnyWorld> m_worlds;
    std::vector<Move> m_moves;
    std::size_t m_position = 0;
};

using History = HistoryOf<World>;
using ScriptHistory = HistoryOf<ScriptWorld>;

} // namespace lockscope::model
