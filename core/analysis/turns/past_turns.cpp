#include "lockscope/analysis/turns/past_turns.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

enum TurnColumn : std::size_t { QueuedAt, Token, ClientAndFlags, GrantedAfter, EndedAfter };
enum TurnFlag : std::int64_t { WasGranted = 1, HasEnded = 2, IsShared = 4, FlagLimit = 8 };

} // namespace

std::size_t TextPool::numberOf(std::string_view text)
{
    if (const auto found = m_numbers.find(text); found != m_numbers.end())
        return found->second;
    m_numbers.emplace(m_texts.emplace_back(text), m_numbers.size());
    return m_texts.size() - 1;
}

void PastTurns::add(const PastTurn& turn, TextPool& clients)
{
    const bool wasGranted = turn.grantedAt != PastTurn::never;
    const bool hasEnded = turn.endedAt != PastTurn::never;
    const auto flags = wasGranted * WasGranted + hasEnded * HasEnded + (turn.mode == Mode::Shared) * IsShared;
    m_packed.append({turn.queuedAt.count(), turn.token,
                     static_cast<std::int64_t>(clients.numberOf(turn.client)) * FlagLimit + flags,
                     wasGranted ? (turn.grantedAt - turn.queuedAt).count() : 0,
                     hasEnded ? (turn.endedAt - turn.queuedAt).count() : 0});
    m_clients = &clients;
    ++m_size;
}

PastTurn PastTurns::unpack(const NumberLog::Row& row) const
{
    const auto has = [&](TurnFlag flag) { return (row[ClientAndFlags] & flag) != 0; };
    return {.queuedAt = Time(row[QueuedAt]),
            .grantedAt = has(WasGranted) ? Time(row[QueuedAt] + row[GrantedAfter]) : PastTurn::never,
            .endedAt = has(HasEnded) ? Time(row[QueuedAt] + row[EndedAfter]) : PastTurn::never,
            .token = row[Token],
            .client = m_clients->at(static_cast<std::size_t>(row[ClientAndFlags] / FlagLimit)),
            .mode = has(IsShared) ? Mode::Shared : Mode::Exclusive};
}

void PastTurns::forEach(const std::function<void(const PastTurn&)>& visit) const
{
    std::size_t number = 0;
    m_packed.forEach([&](const NumberLog::Row& row) {
        auto turn = unpack(row);
        turn.number = number++;
        visit(turn);
    });
}

void PastTurns::forEachTimeBetween(const Time& after, const Time& before,
                                   const std::function<void(Time)>& visit) const
{
    const auto mayMatter = [&](const NumberLog::Row& least, const NumberLog::Row& greatest) {
        const Time earliest(least[QueuedAt] + std::min<std::int64_t>({0, least[GrantedAfter], least[EndedAfter]}));
        const Time latest(greatest[QueuedAt] +
                          std::max<std::int64_t>({0, greatest[GrantedAfter], greatest[EndedAfter]}));
        return latest > after && earliest < before;
    };
    const auto visitRow = [&](const NumberLog::Row& row) {
        const auto turn = unpack(row);
        for (const auto at : {turn.queuedAt, turn.grantedAt, turn.endedAt})
            if (at > after && at < before)
                visit(at);
    };
    m_packed.forEach(visitRow, mayMatter);
}

std::vector<PastTurn> PastTurns::inOrderOfQueueing() const
{
    std::vector<PastTurn> turns;
    turns.reserve(m_size);
    forEach([&](const PastTurn& turn) { turns.push_back(turn); });
    std::ranges::sort(turns, {},
                      [](const PastTurn& turn) { return std::tuple(turn.queuedAt, turn.token, turn.number); });
    return turns;
}

} // namespace lockscope::analysis
