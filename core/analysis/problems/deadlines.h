#pragma once

#include "lockscope/analysis/locks/snapshot.h"

namespace lockscope::analysis {

/// Measures one snapshot's holds and waits against their thresholds. Time in which the ensemble did not work is
/// not held against anyone.
class Deadlines {
public:
    enum class Verdict : std::uint8_t {
        Fine,
        Nearly, ///< It has held for half of its threshold.
        Unsure, ///< It may have held for longer than its threshold, but the nodes do not show when it began.
        Stuck,
    };

    Deadlines(const Snapshot& snapshot, Micros threshold) : m_snapshot(snapshot), m_threshold(threshold) {}

    [[nodiscard]] Micros holdLimit(const LockView& lock) const { return lock.threshold.value_or(m_threshold); }
    [[nodiscard]] Micros waitLimit(const LockView& lock) const
    {
        return lock.waitThreshold.value_or(holdLimit(lock));
    }
    /// How long a state that is normal for a moment must have lasted: 5 s, or the lock's threshold if that is
    /// less.
    [[nodiscard]] Micros awhile(const LockView& lock) const;

    [[nodiscard]] Time present() const { return m_snapshot.takenAt; }
    [[nodiscard]] Age heldFor(const Contender& holder) const
    {
        return m_snapshot.heldFor(holder, m_snapshot.takenAt);
    }
    [[nodiscard]] Micros since(std::int64_t serverMilliseconds) const
    {
        return m_snapshot.clock.since(serverMilliseconds, m_snapshot.takenAt);
    }
    /// The part of an age that counts.
    [[nodiscard]] Micros counted(Micros age) const;
    /// If the limit has not been reached, this notes when it will be.
    bool hasReached(Micros age, Micros limit);
    Verdict verdictOn(const LockView& lock, const Contender& holder);
    /// Whether a live monitor has yet to watch the holder for long enough to report an unsure verdict.
    bool isTooEarlyToSay(const LockView& lock, const Contender& holder);
    /// The clients that have tried and given up for longer than the threshold, and still try.
    std::vector<const FailedAttempts*> starving(const LockView& lock);

    void expectChangeAt(Time at) { m_nextChange = std::min(m_nextChange, at); }
    /// When time alone would change an answer that has been given.
    [[nodiscard]] Time nextChange() const { return m_nextChange; }

private:
    const Snapshot& m_snapshot;
    const Micros m_threshold;
    Time m_nextChange = Time::max();
};

/// Calls `visit` with each of the lock's holders.
void forEachHolder(const LockView& lock, const auto& visit)
{
    int holdersLeft = lock.holding;
    for (auto contender = lock.contenders.begin(); holdersLeft > 0; ++contender) {
        if (contender->state == State::Holding) {
            --holdersLeft;
            visit(*contender);
        }
    }
}

} // namespace lockscope::analysis
