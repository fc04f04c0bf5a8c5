#include "lockscope/sandbox/wiretap.h"

namespace lockscope::sandbox {
namespace {

// The sessions that have ended still give their names to the chart, until this many more have come.
constexpr std::size_t spareSpeakers = 2000;
constexpr std::size_t maxKeptParts = 8;

} // namespace

void Wiretap::hear(analysis::talk::Message message)
{
    const std::scoped_lock lock(m_mutex);
    message.number = ++m_latestNumber;
    message.at = now();
    if (message.session != 0)
        m_speakers[message.session].hear(message);
    if (m_speakers.size() > m_speakersAfterPruning + spareSpeakers) {
        std::erase_if(m_speakers, [&](const auto& entry) { return !entry.second.isAlive(message.at); });
        m_speakersAfterPruning = m_speakers.size();
    }

    auto& parts = message.request.parts;
    if (parts.size() > maxKeptParts)
        parts = {parts.begin(), parts.begin() + maxKeptParts};
    std::string().swap(message.request.data);
    for (auto& part : parts)
        std::string().swap(part.data);
    m_messages.push_back(std::make_shared<const analysis::talk::Message>(std::move(message)));
    if (m_messages.size() > maxMessages)
        m_messages.pop_front();
}

std::uint64_t Wiretap::latestNumber() const
{
    const std::scoped_lock lock(m_mutex);
    return m_latestNumber;
}

std::vector<analysis::talk::MessagePointer> Wiretap::messagesAfter(std::uint64_t number) const
{
    const std::scoped_lock lock(m_mutex);
    const auto count =
        std::min<std::uint64_t>(m_latestNumber - std::min(number, m_latestNumber), m_messages.size());
    return {m_messages.end() - static_cast<std::ptrdiff_t>(count), m_messages.end()};
}

} // namespace lockscope::sandbox
