#include "lockscope/analysis/locks/lock_view.h"

#include "lockscope/analysis/locks/session_names.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

template <class Matches>
const Contender* firstThat(const std::vector<Contender>& contenders, Matches matches)
{
    const auto found = std::find_if(contenders.begin(), contenders.end(), matches);
    return found == contenders.end() ? nullptr : &*found;
}

// A server counts its sessions up, so their low bits differ most.
std::uint64_t bitOf(zk::SessionId session)
{
    return std::uint64_t(1) << (static_cast<std::uint64_t>(session) % 64);
}

} // namespace

SessionFilter SessionFilter::of(const std::vector<Contender>& contenders, std::optional<State> state)
{
    SessionFilter filter{0};
    for (const auto& contender : contenders)
        if (!state || contender.state == *state)
            filter.bits |= bitOf(contender.session());
    return filter;
}

bool SessionFilter::mayHave(zk::SessionId session) const
{
    return (bits & bitOf(session)) != 0;
}

QString Contender::displayName() const
{
    // Every client on the servers' own machine has this address, so the end of the session's id is added.
    if (isLoopback(owner) && session() != 0)
        return escapeForDisplay(owner, 60) + " …" + hexText(session()).right(4);
    if (!owner.empty())
        return escapeForDisplay(owner, 60);
    if (dialect && dialect->isKeptInData())
        return Text::tr("unknown owner");
    return session() != 0 ? hexText(session()) : escapeForDisplay(node->name(), 60);
}

QString Contender::reference() const
{
    return sequence < 0 ? displayName() : displayName() + " #" + QString::number(sequence);
}

QString Contender::modeText() const
{
    switch (part) {
    case Part::Lease: return Text::tr("Lease");
    case Part::Gate: return Text::tr("Gate");
    case Part::Standby: return Text::tr("Standby");
    case Part::Claim: break;
    }
    if (dialect->layout == Layout::None)
        return Text::tr("Node");
    if (dialect->layout == Layout::Counted)
        return Text::tr("Permit");
    if (dialect->role == Role::Election)
        return Text::tr("Claim");
    // kazoo's plain mutex and its write lock have the same node name, so both are called what the name says.
    if (!dialect->hasReaders() ||
        (mode == Mode::Exclusive && node->name().find("__lock__") != std::string_view::npos))
        return Text::tr("Lock");
    return mode == Mode::Shared ? Text::tr("Read") : Text::tr("Write");
}

QString Contender::sessionText() const
{
    return node->isEphemeral() ? hexText(session()) : node->hasStat() ? Text::tr("none") : Text::tr("hidden");
}

QString Contender::stateText() const
{
    return state == State::Holding   ? Text::tr("Holding")
           : state == State::Waiting ? Text::tr("Waiting")
                                     : Text::tr("Unknown");
}

void LockView::count()
{
    holding = waiting = 0;
    oldestIndex = -1;
    oldestQueuedAt = oldestWaiterQueuedAt = 0;
    std::int64_t sum = 0;
    int datedWaiters = 0;
    for (int i = 0; i < std::ssize(contenders); ++i) {
        const auto& contender = at(i);
        holding += contender.state == State::Holding;
        waiting += contender.state == State::Waiting;
        if (contender.queuedAt == 0)
            continue;
        if (oldestIndex < 0 || contender.queuedAt < oldestQueuedAt) {
            oldestIndex = i;
            oldestQueuedAt = contender.queuedAt;
        }
        if (contender.state == State::Waiting) {
            sum += contender.queuedAt - at(0).queuedAt;
            if (datedWaiters++ == 0 || contender.queuedAt < oldestWaiterQueuedAt)
                oldestWaiterQueuedAt = contender.queuedAt;
        }
    }
    meanWaiterQueuedAt = datedWaiters > 0 ? at(0).queuedAt + sum / datedWaiters : 0;
    sessions = SessionFilter::of(contenders);
    waitingSessions = SessionFilter::of(contenders, State::Waiting);
}

// One flaw of each kind is enough to send the user to the lock.
void LockView::addFlaw(const Flaw& flaw)
{
    if (std::ranges::count(flaws, flaw.kind, &Flaw::kind) == 0)
        flaws.push_back(flaw);
}

const Contender* LockView::findNode(std::string_view nodePath) const
{
    const auto* gate = firstThat(gateNodes, [&](const Contender& other) { return other.node->path == nodePath; });
    return gate ? gate : find(nodePath);
}

const Contender* LockView::find(std::string_view nodePath) const
{
    return firstThat(contenders, [&](const Contender& contender) { return contender.node->path == nodePath; });
}

const Contender* LockView::findByToken(zk::Zxid czxid) const
{
    return firstThat(contenders, [&](const Contender& contender) { return contender.node->stat.czxid == czxid; });
}

const Contender* LockView::firstHolder() const
{
    return holding == 0 ? nullptr : firstThat(contenders, [](const Contender& contender) {
        return contender.state == State::Holding;
    });
}

QString LockView::blockerName(const Contender& contender) const
{
    if (contender.waitsForIndex >= 0)
        return at(contender.waitsForIndex).reference();
    return contender.waitsFor ? escapeForDisplay(contender.waitsFor->name(), 60) : QString();
}

std::vector<NodePointer> LockView::nodes() const
{
    auto all = otherNodes;
    for (const auto* list : {&contenders, &gateNodes})
        for (const auto& contender : *list)
            all.push_back(contender.node);
    std::ranges::sort(all, {}, &Node::path);
    return all;
}

QString LockView::kindText() const
{
    QStringList remarks;
    if (role == Role::Election && dialect->role != Role::Election)
        remarks << Text::tr("election");
    if (isAssumed())
        remarks << Text::tr("a guess");
    return remarks.isEmpty() ? dialect->displayTitle()
                             : Text::tr("%1 (%2)").arg(dialect->displayTitle(), remarks.join(", "));
}

QString LockView::summary() const
{
    if (problem != Directory::Problem::None && contenders.empty())
        return problem == Directory::Problem::Unreadable ? Text::tr("Unreadable") : Text::tr("Too large to read");
    if (emptyParents > 0)
        return Text::tr("%n empty path(s)", nullptr, emptyParents);
    if (piledNodes > 0)
        return Text::tr("%n node(s)", nullptr, piledNodes);
    if (contenders.empty() && isUnknown())
        return Text::tr("Empty: a free lock, or no lock");
    QStringList parts{kindText()};
    if (contenders.empty()) {
        parts << (needsLeader() ? Text::tr("no leader") : Text::tr("free"));
    } else if (isUnknown()) {
        parts << Text::tr("%n node(s)", nullptr, static_cast<int>(contenders.size()));
    } else {
        const auto* holder = firstHolder();
        const bool reading = holder && holder->mode == Mode::Shared && !isSemaphore() && role == Role::Lock;
        parts << (reading ? Text::tr("%1 reading") : Text::tr("%1 holding")).arg(holding);
        parts << (!dialect->waitersVisible && waiting == 0 ? Text::tr("waiters not visible")
                                                           : Text::tr("%1 waiting").arg(waiting));
        if (const auto undecided = std::ssize(contenders) - holding - waiting; undecided > 0)
            parts << Text::tr("%1 not known").arg(undecided);
        if (lockedUntil > 0)
            parts << Text::tr("until %1").arg(isoText(std::chrono::milliseconds(lockedUntil)));
    }
    return parts.join(" · ");
}

QString listOfNames(const std::vector<Contender>& contenders)
{
    QStringList names;
    for (std::size_t i = 0; i < contenders.size() && i < 3; ++i)
        names << contenders[i].reference();
    if (contenders.size() > 3)
        names << Text::tr("%1 more").arg(contenders.size() - 3);
    if (names.size() < 2)
        return names.join(QString());
    const auto last = names.takeLast();
    return Text::tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace lockscope::analysis
