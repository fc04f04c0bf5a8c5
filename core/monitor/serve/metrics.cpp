#include "lockscope/monitor/serve/metrics.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/problem_text.h"

#include <fmt/format.h>

namespace lockscope::monitor {

using namespace analysis;

namespace {

std::int64_t valueOf(std::int64_t count)
{
    return count;
}

double valueOf(Micros duration)
{
    return static_cast<double>(std::chrono::floor<std::chrono::milliseconds>(duration).count()) / 1000;
}

void describe(std::string& text, std::string_view name, std::string_view type, std::string_view help)
{
    fmt::format_to(std::back_inserter(text), "# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

/// Problems that have the same labels, as two deadlocks do, are added up.
std::string problemsText(const Snapshot& snapshot, bool isUp, std::size_t mostOwners)
{
    struct Sum {
        int problems = 0;
        std::optional<int> blocked;
    };
    std::map<std::string, Sum> byLabels;
    for (const auto& problem : snapshot.problems) {
        if (!isUp && problem.kind != Problem::Kind::Ensemble)
            continue;
        auto& sum = byLabels[fmt::format(
            R"(kind="{}",owner="{}",urgent="{}")", problemId(problem.kind).toStdString(),
            byLabels.size() < mostOwners ? labelOf(problem.owner.substr(0, 200)) : "", problem.isUrgent)];
        ++sum.problems;
        if (problem.blocked)
            sum.blocked = sum.blocked.value_or(0) + *problem.blocked;
    }
    std::string text;
    if (byLabels.empty() && !isUp)
        return text;
    describe(text, "lockscope_problems", "gauge", "Causes of trouble, by kind and culprit.");
    for (const auto& entry : byLabels)
        text += fmt::format("lockscope_problems{{{}}} {}\n", entry.first, entry.second.problems);
    describe(text, "lockscope_problem_blocked_clients", "gauge",
             "Clients that wait because of them, where that can be seen.");
    for (const auto& entry : byLabels)
        if (entry.second.blocked)
            text +=
                fmt::format("lockscope_problem_blocked_clients{{{}}} {}\n", entry.first, *entry.second.blocked);
    return text;
}

} // namespace

std::string gaugeText(std::string_view name, std::string_view help, double value)
{
    std::string text;
    describe(text, name, "gauge", help);
    return text + fmt::format("{} {}\n", name, value);
}

std::string metricsText(const Snapshot& snapshot, SeriesKeeper& keeper, Time seenUntil)
{
    const bool isUp = snapshot.link == Link::Live && !snapshot.isServerReadOnly;
    auto text = gaugeText("lockscope_up", "1 while the picture of the locks is current.", isUp);
    text += problemsText(snapshot, isUp, keeper.maxPaths());
    if (!isUp)
        return text;
    text +=
        gaugeText("lockscope_locks", "Locks that are being watched.", static_cast<double>(snapshot.locks.size()));
    text += gaugeText("lockscope_missing_paths", "Watched paths that do not exist.",
                      static_cast<double>(snapshot.missing.size()));
    text += gaugeText("lockscope_coverage_complete", "1 if nothing that is watched was left out.",
                      snapshot.coverage.isComplete());
    const auto all = keeper.seriesOf(snapshot, seenUntil);
    // Where the waiters have no nodes, a 0 would say that there are none.
    enum class Needs : bool { Nothing, VisibleWaiters };
    const auto write = [&](std::string_view name, std::string_view help, Needs needs, auto Series::*figure) {
        describe(text, name, name.ends_with("_total") ? "counter" : "gauge", help);
        for (const auto& series : all)
            if (needs == Needs::Nothing || !series.hidesWaiters())
                fmt::format_to(std::back_inserter(text), "{}{{path=\"{}\"}} {}\n", name, series.label,
                               valueOf(series.*figure));
    };
    write("lockscope_lock_holders", "Clients that hold the lock.", Needs::Nothing, &Series::holders);
    write("lockscope_lock_waiters", "Clients that wait for the lock.", Needs::VisibleWaiters, &Series::waiters);
    write("lockscope_lock_hold_seconds", "How long the longest holder has held.", Needs::Nothing,
          &Series::longestHold);
    write("lockscope_lock_oldest_wait_seconds", "How long the oldest waiter has waited.", Needs::VisibleWaiters,
          &Series::oldestWait);
    write("lockscope_lock_turns_total", "Holds that have ended.", Needs::Nothing, &Series::turns);
    write("lockscope_lock_wait_seconds_total", "Time that clients have waited, summed over them.",
          Needs::VisibleWaiters, &Series::waited);
    write("lockscope_lock_held_seconds_total", "Time in which the lock was held.", Needs::Nothing, &Series::held);
    write("lockscope_lock_gave_up_total", "Waiters that left without having held.", Needs::VisibleWaiters,
          &Series::gaveUp);
    describe(text, "lockscope_findings", "gauge", "Things that are wrong with the lock, by kind.");
    for (const auto& series : all)
        for (const auto& finding : series.findings)
            fmt::format_to(std::back_inserter(text), "lockscope_findings{{path=\"{}\",kind=\"{}\"}} {}\n",
                           series.label, findingId(finding.first).toStdString(), finding.second);
    return text;
}

} // namespace lockscope::monitor
