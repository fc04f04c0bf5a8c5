#pragma once

#include "lockscope/model/world.h"

namespace lockscope::model {

/// A sequence of moves, with a cursor that can go back and take another move.
class History {
public:
    /// Plays those of the moves that are allowed. Throws Error and ScriptError.
    explicit History(Setup setup, const std::vector<Move>& moves = {});

    /// The move replaces what came after the cursor. Returns false if it is not allowed. Nothing changes then, or
    /// if a script throws.
    bool play(const Move& move);
    /// Plays the move, and then all traffic. A client that resumes gets a turn before it hears any news.
    bool playAndSettle(const Move& move);
    /// The move after the cursor or, if the cursor is at the end, the next traffic.
    [[nodiscard]] std::optional<Move> nextMove() const;
    /// Goes on by `nextMove`. False if there is none.
    bool step();
    void seek(std::size_t position) { m_position = std::min(position, length()); }
    /// The position one move back. With `skipsTraffic`, it goes back past the last move that was not traffic.
    [[nodiscard]] std::size_t positionBefore(bool skipsTraffic) const;

    /// The moves up to the cursor in another setup, as far as they apply there.
    [[nodiscard]] History replayedOn(Setup setup) const;

    [[nodiscard]] std::size_t length() const { return m_moves.size(); }
    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] const World& world() const { return m_worlds[m_position]; }
    [[nodiscard]] const World& worldAt(std::size_t position) const { return m_worlds.at(position); }
    /// The move that leads from `worldAt(index)` to the next.
    [[nodiscard]] const Move& moveAt(std::size_t index) const { return m_moves.at(index); }

private:
    std::vector<World> m_worlds;
    std::vector<Move> m_moves;
    std::size_t m_position = 0;
};

} // namespace lockscope::model
