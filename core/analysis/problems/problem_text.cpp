#include "lockscope/analysis/problems/problem_text.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/turns/turn.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

QString lastedText(Micros duration)
{
    using namespace std::chrono;
    if (duration >= 10min)
        duration = floor<minutes>(duration);
    return Age{duration, duration}.full();
}

QString pathText(const LockView& lock)
{
    return escapeForDisplay(lock.path, 120);
}

QString stuckHolderMessage(const Problem& problem, const QString& lasted)
{
    if (problem.holds.empty())
        return Text::tr("%1 may be stuck. Who holds it is not known.").arg(pathText(*problem.locks.front()));
    const auto& holder = *problem.holds.front().contender;
    const auto name =
        holder.owner.empty() && holder.session() == 0 ? Text::tr("An unknown owner") : holder.displayName();
    const auto what = problem.ownLocks == 1 ? pathText(*problem.locks.front())
                                            : Text::tr("%n lock(s)", nullptr, static_cast<int>(problem.ownLocks));
    if (!problem.isCertain)
        return Text::tr("%1 may be stuck: it has held %2 for at least %3, and the nodes do not show since when.")
            .arg(name, what, lasted);
    if (problem.blocked > 0)
        return Text::tr("%1 has held %2 for %3 and blocks %n client(s).", nullptr, *problem.blocked)
            .arg(name, what, lasted);
    const auto held = Text::tr("%1 has held %2 for %3.").arg(name, what, lasted);
    if (!problem.blocked)
        return held + ' ' + Text::tr("Its waiters are not visible.");
    return held + ' ' + (problem.isUrgent ? Text::tr("Others have tried and left.") : Text::tr("Nobody waits."));
}

QString deadlockMessage(const Problem& problem, const QString& lasted)
{
    std::vector<Contender> members;
    for (const auto& link : problem.evidence->cycle) {
        members.push_back(*link.holder.contender);
        members.back().sequence = -1;
    }
    const auto isAlike = [&](const Contender& member) {
        return member.displayName() == members.front().displayName();
    };
    const auto names = std::ranges::all_of(members, isAlike)
                           ? Text::tr("%n client(s) of %1", nullptr, static_cast<int>(members.size()))
                                 .arg(members.front().displayName())
                           : listOfNames(members);
    return (problem.isCertain ? Text::tr("%1 have waited for each other for %2, which blocks %n client(s).",
                                         nullptr, problem.blocked.value_or(0))
                              : Text::tr("%1 may have waited for each other for %2, which blocks %n client(s).",
                                         nullptr, problem.blocked.value_or(0)))
        .arg(names, lasted);
}

} // namespace

QString problemId(Problem::Kind kind)
{
    constexpr std::array ids{"ensemble",  "deadlock", "stuck-holder", "unsafe",
                             "no-leader", "starved",  "overloaded"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString problemTitle(const Problem& problem)
{
    switch (problem.kind) {
    case Problem::Kind::Ensemble: return Text::tr("Ensemble down");
    case Problem::Kind::Deadlock: return problem.isCertain ? Text::tr("Deadlock") : Text::tr("Possible deadlock");
    case Problem::Kind::StuckHolder:
        return problem.isCertain ? Text::tr("Stuck holder") : Text::tr("Cannot tell yet");
    case Problem::Kind::Unsafe: return Text::tr("Unsafe");
    case Problem::Kind::NoLeader: return Text::tr("No leader");
    case Problem::Kind::Starved: return Text::tr("Starved");
    case Problem::Kind::Overloaded: break;
    }
    return Text::tr("Overloaded");
}

QString problemMessage(const Problem& problem, const Snapshot& snapshot)
{
    const bool goesOnUnseen = problem.kind == Problem::Kind::Ensemble && snapshot.link != Link::Recorded;
    const auto lasted = lastedText((goesOnUnseen ? now() : snapshot.present()) - problem.since);
    const bool isGuess =
        problem.ownLocks > 0 &&
        std::all_of(problem.locks.begin(), problem.locks.begin() + static_cast<std::ptrdiff_t>(problem.ownLocks),
                    [](const LockPointer& lock) { return lock->isAssumed(); });
    const auto qualified = [&](const QString& message) {
        return isGuess ? Text::tr("%1 That this is a lock is a guess.").arg(message) : message;
    };
    switch (problem.kind) {
    case Problem::Kind::Ensemble:
        return Text::tr("No leader of the ensemble has answered for %1. The servers have stalled, lost their "
                        "quorum, or cannot be reached.")
            .arg(lasted);
    case Problem::Kind::Deadlock: return qualified(deadlockMessage(problem, lasted));
    case Problem::Kind::StuckHolder:
        if (problem.evidence && problem.isCertain)
            break;
        return qualified(stuckHolderMessage(problem, lasted));
    case Problem::Kind::Starved: {
        const auto name = problem.sessions.empty() && problem.owner.empty()
                              ? Text::tr("An unknown owner")
                              : clientName(problem.owner, problem.sessions.empty() ? 0 : problem.sessions.front());
        return qualified(Text::tr("%1 has given up on %2 %n time(s) in %3, and has not held it once.", nullptr,
                                  problem.attempts)
                             .arg(name, pathText(*problem.locks.front()), lasted));
    }
    default: break;
    }
    return pathText(*problem.locks.front()) + ": " + findingMessage(*problem.evidence, snapshot);
}

QString problemAdvice(const Problem& problem)
{
    if (problem.kind == Problem::Kind::Ensemble)
        return Text::tr(
            "Look at the ZooKeeper servers and the way to them. Release nothing: no holder is to blame.");
    if (!problem.isCertain)
        return Text::tr("Watch it for as long as its threshold. If it changes hands, it is busy and not stuck.");
    if (problem.kind == Problem::Kind::Deadlock)
        return Text::tr("Stop or release one holder in the cycle. Then make the clients take locks in one order.");
    if (problem.evidence)
        return findingAdvice(*problem.evidence);
    return findingAdvice({FindingKind::LongHold, problem.locks.front()});
}

QStringList problemEvidence(const Problem& problem, const Snapshot& snapshot)
{
    const auto listOf = [](std::size_t first, std::size_t end, const auto& textAt) {
        constexpr std::size_t mostNamed = 3;
        QStringList parts;
        for (auto i = first; i < std::min(end, first + mostNamed); ++i)
            parts << textAt(i);
        if (end > first + mostNamed)
            parts << Text::tr("%1 more").arg(end - first - mostNamed);
        return parts.join(", ");
    };
    const auto pathAt = [&](std::size_t i) { return pathText(*problem.locks[i]); };
    const auto sessionAt = [&](std::size_t i) {
        const auto address = snapshot.addressOf(problem.sessions[i]);
        return hexText(problem.sessions[i]) + (address.isEmpty() ? "" : " (" + address + ')');
    };
    QStringList lines;
    if (problem.kind == Problem::Kind::Deadlock) {
        const auto& cycle = problem.evidence->cycle;
        for (std::size_t i = 0; i < std::min<std::size_t>(cycle.size(), 4); ++i)
            lines << describe(cycle[i]);
    } else if (problem.ownLocks > 1) {
        lines << Text::tr("Holds: %1").arg(listOf(0, problem.ownLocks, pathAt));
    }
    if (problem.locks.size() > problem.ownLocks)
        lines << Text::tr("Held up behind that: %1").arg(listOf(problem.ownLocks, problem.locks.size(), pathAt));
    if (!problem.sessions.empty())
        lines << Text::tr("Sessions: %1").arg(listOf(0, problem.sessions.size(), sessionAt));
    return lines;
}

} // namespace lockscope::analysis
