#include "lockscope/sim/checker.h"

namespace lockscope::sim {

void Checker::enter(const std::string& lock, int client, bool reader, int capacity, std::int64_t token)
{
    const std::scoped_lock guard(m_mutex);
    auto& section = m_sections[lock];
    std::vector<Visitor*> rivals;
    for (auto& entry : section.visitors)
        if (!reader || !entry.second.reader)
            rivals.push_back(&entry.second);
    auto& entrant = section.visitors.emplace(client, Visitor{reader, token, section.value}).first->second;
    section.highestToken = std::max(section.highestToken, token);

    const auto others = static_cast<int>(rivals.size());
    if (others < capacity)
        return;
    const auto overlap = std::make_shared<Overlap>(Overlap{client, others + 1, others + 1 - capacity});
    entrant.overlaps.push_back(overlap);
    for (auto* rival : rivals)
        rival->overlaps.push_back(overlap);
}

std::optional<Checker::Write> Checker::write(const std::string& lock, int client)
{
    const std::scoped_lock guard(m_mutex);
    auto& section = m_sections.at(lock);
    const auto& writer = section.visitors.at(client);
    if (m_fencing && writer.token < section.highestToken) {
        ++m_verdicts.staleWrites;
        return {};
    }
    const Write done{writer.valueRead + 1, section.value != writer.valueRead};
    m_verdicts.lostUpdates += done.hasLostAnUpdate;
    m_verdicts.updates += writer.valueRead + 1 - section.value;
    section.value = done.value;
    return done;
}

bool Checker::overlapped(const std::string& lock, int client) const
{
    const std::scoped_lock guard(m_mutex);
    return !m_sections.at(lock).visitors.at(client).overlaps.empty();
}

void Checker::leave(const std::string& lock, int client, bool excused)
{
    const std::scoped_lock guard(m_mutex);
    const auto visitor = m_sections.at(lock).visitors.extract(client);
    for (const auto& overlap : visitor.mapped().overlaps) {
        if (overlap->excusesNeeded == 0)
            continue;
        if (excused)
            overlap->excusesNeeded = overlap->entrant == client ? 0 : overlap->excusesNeeded - 1;
        if (overlap->excusesNeeded == 0)
            ++m_verdicts.staleHolders;
        else if (--overlap->inside == 0)
            ++m_verdicts.violations;
    }
}

Checker::Verdicts Checker::verdicts() const
{
    const std::scoped_lock guard(m_mutex);
    return m_verdicts;
}

} // namespace lockscope::sim
