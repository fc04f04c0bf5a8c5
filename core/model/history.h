#pragma once

#include "lockscope/model/world.h"

namespace lockscope::model {

/// A sequence of moves, with a cursor that can go back and take another move.
class History {
public:
    explicit History(Setup setup) : m_worlds{World(std::move(setup))} {}

    /// Drops what came after the cursor. False, with no change, if the move is not allowed.
    bool play(const Move& move);
    /// Plays the move, and then all traffic. A client that resumes gets a turn before it hears any news.
    bool playAndSettle(const Move& move);
    /// Goes forward along the line or, at its end, plays the next traffic. False if there is none.
    bool step();
    void seek(std::size_t position) { m_position = std::min(position, length()); }

    /// The same moves in another setup, as far as they apply there. With `orderLocks`, each client takes the
    /// locks in the order of their paths, whichever it asks for.
    [[nodiscard]] History replayedOn(Setup setup, bool orderLocks) const;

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
