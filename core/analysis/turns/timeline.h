#pragma once

#include "lockscope/base/times.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <vector>

namespace lockscope::analysis {

/// One client starts or ends something at one lock.
struct Activity {
    /// A mark is a fault or an incident. `Pace` is the user's pausing a simulation, or changing its speed.
    enum class Kind : std::uint8_t { Wait, Read, Write, End, Mark, Pace };

    [[nodiscard]] bool isInstant() const { return kind == Kind::Mark || kind == Kind::Pace; }

    Time at{};
    Kind kind = Kind::End;
    std::string lock{};
    std::string client{};   ///< For a mark, empty means the ensemble.
    std::int64_t key = 0;   ///< Tells apart clients that have one name.
    std::int64_t token = 0; ///< The node's czxid, where known.
    std::string text{};     ///< Of an instant.
};

struct Span {
    static constexpr Time open = Time::max();

    Time start{};
    Time end = open;
    std::int64_t token = 0;
    Activity::Kind kind = Activity::Kind::Wait;
};

struct Lane {
    std::string client;
    std::vector<Span> spans; ///< In time order, never overlapping.

    /// The index of the first span that ends after `time`.
    [[nodiscard]] std::size_t firstEndingAfter(Time time) const;
};

/// Who waited and held when. It forgets its oldest part when full. Any thread may add to it.
class Timeline {
public:
    struct Content {
        std::map<std::string, std::vector<Lane>, std::less<>> lanesByLock;
        std::deque<Activity> marks;
        std::deque<Span> gaps; ///< Times at which nothing was seen. The last one may be open.
        Time first{};
        Time last{};
        std::size_t spans = 0;
        std::uint64_t revision = 0;

        [[nodiscard]] std::deque<Activity>::const_iterator firstMarkFrom(Time time) const;
        /// The clients whose holds overlapped a wait, earliest first; at most `most`.
        [[nodiscard]] std::vector<std::string> blockersOf(std::string_view lock, const Lane& waiter,
                                                          const Span& wait, std::size_t most) const;
    };

    static constexpr std::size_t defaultCapacity = 250'000;

    /// An exact timeline has every turn outside its gaps. A sampled one misses short holds.
    explicit Timeline(bool exact, std::size_t capacity = defaultCapacity) : m_exact(exact), m_capacity(capacity) {}

    void add(const Activity& activity);
    /// Adds a lock's whole past at once. None of it is forgotten.
    void addFinished(const std::string& lock, std::vector<Lane> lanes, std::vector<Activity> marks);
    /// Ends every span, because what happens from here on is not seen. Activities are dropped until `endGap`.
    void beginGap(Time at);
    void endGap(Time at);
    [[nodiscard]] bool isExact() const { return m_exact; }
    void setExact(bool exact) { m_exact = exact; }

    /// Calls `reader` with the content, and holds up writers meanwhile.
    template <class Reader>
    auto read(Reader reader) const
    {
        const std::scoped_lock lock(m_mutex);
        return reader(m_content);
    }

private:
    /// Which of a lock's lanes are in use, and which can be taken by a client of the same name.
    struct LaneUse {
        std::map<std::int64_t, std::size_t> busy;
        std::multimap<std::string, std::size_t> idle;
        std::size_t served = 0; ///< The lanes before this one have held.
    };

    [[nodiscard]] bool isInGap() const
    {
        return !m_content.gaps.empty() && m_content.gaps.back().end == Span::open;
    }
    static void moveUpToServed(std::vector<Lane>& lanes, LaneUse& use, std::size_t lane);
    void forgetOldest();

    std::atomic<bool> m_exact;
    const std::size_t m_capacity;
    mutable std::mutex m_mutex;
    Content m_content;
    std::map<std::string, LaneUse, std::less<>> m_use;
    std::size_t m_laneCount = 0;
    std::size_t m_openSpans = 0;
};

} // namespace lockscope::analysis
