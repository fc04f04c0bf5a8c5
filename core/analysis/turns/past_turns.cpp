#include "lockscope/analysis/turns/past_turns.h"

#include <algorithm>
#include <array>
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
    std::array<char, 64> bytes{};
    int size = 0;
    const auto addNumber = [&](std::uint64_t number) {
        size += protozero::add_varint_to_buffer(bytes.data() + size, number);
    };
    const auto addDifference = [&](std::int64_t difference) { addNumber(protozero::encode_zigzag64(difference)); };
    const bool wasGranted = turn.grantedAt != PastTurn::never;
    const bool hasEnded = turn.endedAt != PastTurn::never;
    addNumber(clients.numberOf(turn.client) * FlagLimit + wasGranted * WasGranted + hasEnded * HasEnded +
              (turn.mode == Mode::Shared) * IsShared);
    // Tokens that are close differ only in their low bits.
    addNumber(static_cast<std::uint64_t>(turn.token ^ m_lastToken));
    addDifference((turn.queuedAt - m_lastQueuedAt).count());
    if (wasGranted)
        addDifference((turn.grantedAt - turn.queuedAt).count());
    if (hasEnded)
        addDifference((turn.endedAt - turn.queuedAt).count());
    m_varints.append({bytes.data(), size});
    m_clients = &clients;
    m_lastQueuedAt = turn.queuedAt;
    m_lastToken = turn.token;
    ++m_size;
}

void PastTurns::forEach(const std::function<void(const PastTurn&)>& visit) const
{
    PastTurn turn;
    m_varints.forEachBlock([&](QByteArrayView block) {
        const char* next = block.begin();
        const auto number = [&] { return protozero::decode_varint(&next, block.end()); };
        const auto difference = [&] { return Micros(protozero::decode_zigzag64(number())); };
        for (; next != block.end(); ++turn.number) {
            const auto clientAndFlags = number();
            turn.client = m_clients->at(clientAndFlags / FlagLimit);
            turn.mode = (clientAndFlags & IsShared) != 0 ? Mode::Shared : Mode::Exclusive;
            turn.token ^= static_cast<zk::Zxid>(number());
            turn.queuedAt += difference();
            turn.grantedAt = (clientAndFlags & WasGranted) != 0 ? turn.queuedAt + difference() : PastTurn::never;
            turn.endedAt = (clientAndFlags & HasEnded) != 0 ? turn.queuedAt + difference() : PastTurn::never;
            visit(turn);
        }
    });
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
