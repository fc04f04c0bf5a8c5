#include "lockscope/monitor/judging.h"

#include <algorithm>

namespace lockscope::monitor {

using namespace std::chrono_literals;
using analysis::Snapshot;
using zk::Clock;

Judging::Judging(zk::Executor& executor, Micros threshold, std::function<void()> onDue)
    : m_executor(executor), m_onDue(std::move(onDue)), m_threshold(threshold), m_judge(threshold)
{
}

void Judging::stop()
{
    collect();
    m_timer.cancel();
}

Judging::Outcome Judging::rule(Snapshot& snapshot, Micros threshold)
{
    const auto started = Clock::now();
    m_judge.setThreshold(threshold);
    m_judge.assess(snapshot);
    return {std::make_shared<const analysis::Ruling>(m_judge.ruling()), Clock::now() - started,
            snapshot.nextFindingAt};
}

void Judging::adopt(Outcome outcome)
{
    m_latest = std::move(outcome);
    m_restsUntil = Clock::now() + std::min<Clock::duration>(m_latest.cost * 30, 2s);
}

void Judging::collect()
{
    if (m_pending.valid())
        adopt(m_pending.get());
}

void Judging::judge(Snapshot& snapshot, bool isFinal)
{
    const bool isQuick = m_latest.cost < 2ms && !m_pending.valid();
    if (isFinal || isQuick || !m_latest.ruling || m_latest.ruling->threshold != m_threshold) {
        collect();
        adopt(rule(snapshot, m_threshold));
        m_isOutdated = false;
    } else {
        m_isOutdated |= !m_pending.valid() && snapshot.takenAt >= m_latest.expiresAt;
        if (m_isOutdated && !m_pending.valid() && Clock::now() >= m_restsUntil) {
            m_isOutdated = false;
            m_pending = std::async(std::launch::async, [this, copy = snapshot, threshold = m_threshold]() mutable {
                auto outcome = rule(copy, threshold);
                m_executor.post([this] {
                    if (!m_pending.valid())
                        return;
                    collect();
                    m_onDue();
                });
                return outcome;
            });
        }
        m_latest.ruling->applyTo(snapshot);
    }
    if (snapshot.link != analysis::Link::Live || m_pending.valid())
        return;

    auto due = m_isOutdated ? m_restsUntil : Clock::time_point::max();
    // Holds grow long without any event. A snapshot visits every lock, so a large tree takes its new findings in
    // batches.
    const auto batch = std::clamp<Micros>(1ms * std::ssize(snapshot.locks), 10ms, 10s);
    if (const auto next = std::min(snapshot.nextFindingAt, m_latest.expiresAt); next != Time::max())
        due = std::min(due, Clock::now() + std::clamp<Micros>(next - snapshot.takenAt,
                                                              snapshot.undecided > 0 ? 10ms : batch, 1h));
    if (due != Clock::time_point::max())
        m_timer.startAt(due, m_onDue);
}

} // namespace lockscope::monitor
