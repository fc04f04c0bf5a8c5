#pragma once

#include "lockscope/base/number_log.h"
#include "lockscope/base/times.h"
#include "lockscope/locks/recipe.h"
#include "lockscope/zk/protocol.h"

#include <deque>
#include <functional>
#include <unordered_map>
#include <vector>

namespace lockscope::analysis {

/// What a timeline needs of a turn.
struct PastTurn {
    static constexpr Time never = Time::max();

    Time queuedAt{};
    Time grantedAt = never;
    Time endedAt = never;
    zk::Zxid token = 0;
    std::string_view client{}; ///< The owner, or else the session.
    Mode mode = Mode::Exclusive;
    std::size_t number = 0; ///< How many turns were added before it.
};

/// Keeps each distinct text once, and gives it a number.
class TextPool {
public:
    std::size_t numberOf(std::string_view text);
    [[nodiscard]] std::string_view at(std::size_t number) const { return m_texts[number]; }

private:
    std::deque<std::string> m_texts;
    std::unordered_map<std::string_view, std::size_t> m_numbers;
};

/// The turns of one lock in about 15 bytes each, because there can be millions.
class PastTurns {
public:
    PastTurns() : PastTurns(nullptr) {}
    explicit PastTurns(std::shared_ptr<Shelf> shelf) : m_packed(2, std::move(shelf)) {}

    /// The pool must be the same each time, and must outlive this.
    void add(const PastTurn& turn, TextPool& clients);
    [[nodiscard]] std::size_t size() const { return m_size; }
    void forEach(const std::function<void(const PastTurn&)>& visit) const;
    /// Visits the times at which a turn was queued, granted or ended, and that lie strictly between the two. The
    /// visitor may move those closer together.
    void forEachTimeBetween(const Time& after, const Time& before, const std::function<void(Time)>& visit) const;
    [[nodiscard]] std::vector<PastTurn> inOrderOfQueueing() const;

private:
    [[nodiscard]] PastTurn unpack(const NumberLog::Row& row) const;

    const TextPool* m_clients = nullptr;
    NumberLog m_packed;
    std::size_t m_size = 0;
};

} // namespace lockscope::analysis
