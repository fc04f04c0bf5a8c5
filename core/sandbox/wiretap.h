#pragma once

#include "lockscope/analysis/talk/speaker.h"

#include <mutex>

namespace lockscope::sandbox {

/// Collects what the clients of some routes say. It keeps the latest messages, without their data. Any thread may
/// call it.
class Wiretap {
public:
    static constexpr std::size_t maxMessages = 20'000;

    void hear(analysis::talk::Message message);

    /// Messages are numbered from 1.
    [[nodiscard]] std::uint64_t latestNumber() const;
    /// Oldest first, as far as they are still kept.
    [[nodiscard]] std::vector<analysis::talk::MessagePointer> messagesAfter(std::uint64_t number) const;

    /// Calls `reader` with all sessions, and holds up the traffic meanwhile.
    template <class Reader>
    auto read(Reader reader) const
    {
        const std::scoped_lock lock(m_mutex);
        return reader(m_speakers);
    }

private:
    mutable std::mutex m_mutex;
    std::deque<analysis::talk::MessagePointer> m_messages;
    std::uint64_t m_latestNumber = 0;
    analysis::talk::Speakers m_speakers;
    std::size_t m_speakersAfterPruning = 0;
};

} // namespace lockscope::sandbox
