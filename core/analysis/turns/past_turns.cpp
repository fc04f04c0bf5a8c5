#include "lockscope/analysis/turns/past_turns.h"

#include <algorithm>
#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

namespace lockscope::analysis {
namespace {

enum TurnFlag : std::uint64_t { WasGranted = 1, HasEnded = 2, IsShared = 4, FlagLimit = 8 };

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
    const auto addDifference = [this](std::int64_t difference) {
        protozero::add_varint_to_buffer(&m_varints, protozero::encode_zigzag64(difference));
    };
    const bool wasGranted = turn.grantedAt != PastTurn::never;
    const bool hasEnded = turn.endedAt != PastTurn::never;
    protozero::add_varint_to_buffer(&m_varints, clients.numberOf(turn.client) * FlagLimit +
                                                    wasGranted * WasGranted + hasEnded * HasEnded +
                                                    (turn.mode == Mode::Shared) * IsShared);
    // Tokens that are close differ only in their low bits.
    protozero::add_varint_to_buffer(&m_varints, static_cast<std::uint64_t>(turn.token ^ m_lastToken));
    addDifference((turn.queuedAt - m_lastQueuedAt).count());
    if (wasGranted)
        addDifference((turn.grantedAt - turn.queuedAt).count());
    if (hasEnded)
        addDifference((turn.endedAt - turn.queuedAt).count());
    m_clients = &clients;
    m_lastQueuedAt = turn.queuedAt;
    m_lastToken = turn.token;
    ++m_size;
}

void PastTurns::forEach(const std::function<void(const PastTurn&)>& visit) const
{
    const char* next = m_varints.data();
    const auto number = [&] { return protozero::decode_varint(&next, m_varints.data() + m_varints.size()); };
    const auto difference = [&] { return Micros(protozero::decode_zigzag64(number())); };
    for (PastTurn turn; turn.number < m_size; ++turn.number) {
        const auto clientAndFlags = number();
        turn.client = m_clients->at(clientAndFlags / FlagLimit);
        turn.mode = (clientAndFlags & IsShared) != 0 ? Mode::Shared : Mode::Exclusive;
        turn.token ^= static_cast<zk::Zxid>(number());
        turn.queuedAt += difference();
        turn.grantedAt = (clientAndFlags & WasGranted) != 0 ? turn.queuedAt + difference() : PastTurn::never;
        turn.endedAt = (clientAndFlags & HasEnded) != 0 ? turn.queuedAt + difference() : PastTurn::never;
        visit(turn);
    }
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
