#include "lockscope/analysis/problems/normal_rules.h"

#include "lockscope/analysis/dialects/path_words.h"
#include "lockscope/analysis/locks/families.h"
#include "lockscope/base/text.h"

#include <algorithm>
#include <span>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;

/// A round figure that leaves as much room again.
std::chrono::milliseconds limitAbove(Micros lasted)
{
    for (const std::chrono::minutes limit : {5min, 15min, 30min, 60min, 120min, 240min, 480min, 720min})
        if (limit >= 2 * lasted)
            return limit;
    return std::chrono::ceil<std::chrono::days>(2 * lasted);
}

bool couldBeAnElection(const LockPointer& lock)
{
    return lock->role == Role::Lock && lock->holding == 1 &&
           std::ranges::count(lock->contenders, Mode::Shared, &Contender::mode) == 0;
}

} // namespace

std::vector<NormalRule> rulesToMakeNormal(const Problem& problem, const Snapshot& snapshot)
{
    const auto own = std::span(problem.locks).first(problem.ownLocks);
    std::set<std::string> distinct;
    for (const auto& lock : own) {
        const auto family = snapshot.families ? snapshot.families->of(lock->path) : "";
        distinct.insert(family.empty() ? lock->path : family);
    }
    const std::vector paths(distinct.begin(), distinct.end());
    const auto limit = limitAbove(snapshot.present() - problem.since);
    std::vector<NormalRule> rules;
    if (problem.kind == Problem::Kind::StuckHolder) {
        // No hold in an election is ever reported, so one click must not make elections of many locks.
        const bool areCalledLocks =
            std::ranges::any_of(paths, [](const std::string& path) { return PathWords::of(path).lock; });
        if (std::ranges::all_of(own, couldBeAnElection) && (own.size() == 1 || !areCalledLocks))
            rules.push_back({Text::tr("an election"),
                             areCalledLocks ? std::vector{own.front()->path} : paths,
                             {.role = Role::Election}});
        rules.push_back({Text::tr("holds of up to %1").arg(durationText(limit)), paths, {.threshold = limit}});
    } else if (problem.kind == Problem::Kind::Starved || problem.kind == Problem::Kind::Overloaded) {
        rules.push_back({Text::tr("waits of up to %1").arg(durationText(limit)), paths, {.waitThreshold = limit}});
    }
    return rules;
}

} // namespace lockscope::analysis
