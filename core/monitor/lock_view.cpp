#include "lockscope/monitor/lock_view.h"

#include "lockscope/monitor/text.h"

#include <algorithm>

namespace lockscope::monitor {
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

SessionSieve SessionSieve::of(const std::vector<Contender>& contenders, std::optional<State> state)
{
    SessionSieve sieve{0};
    for (const auto& contender : contenders)
        if (!state || contender.state == *state)
            sieve.bits |= bitOf(contender.session());
    return sieve;
}

bool SessionSieve::mayHave(zk::SessionId session) const
{
    return (bits & bitOf(session)) != 0;
}

QString Contender::displayName() const
{
    if (!owner.empty())
        return inert(owner, 60);
    return session() != 0 ? inert(zk::hex(session())) : inert(node->name(), 60);
}

QString Contender::reference() const
{
    return sequence < 0 ? displayName() : displayName() + " #" + QString::number(sequence);
}

QString Contender::modeText() const
{
    if (dialect->id == "unknown")
        return Text::tr("Node");
    if (dialect->id.ends_with("semaphore"))
        return zk::parentPath(node->path).ends_with("locks") ||
                       node->name().find("__lock__") != std::string_view::npos
                   ? Text::tr("Gate")
                   : Text::tr("Lease");
    return mode == Mode::Shared ? Text::tr("Read") : Text::tr("Write");
}

QString Contender::stateText() const
{
    return state == State::Holding   ? Text::tr("Holding")
           : state == State::Waiting ? Text::tr("Waiting")
                                     : Text::tr("Unknown");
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

QString LockView::summary() const
{
    if (source.main && source.main->problem != Directory::Problem::None)
        return source.main->problem == Directory::Problem::Unreadable ? Text::tr("Unreadable")
                                                                      : Text::tr("Too large to read");
    QStringList parts;
    if (!isUnknown() || !contenders.empty())
        parts << (assumed ? Text::tr("%1 (assumed)").arg(dialect->displayTitle()) : dialect->displayTitle());
    if (contenders.empty()) {
        parts << Text::tr("free");
    } else if (isUnknown()) {
        parts << counted(std::ssize(contenders), Text::tr("%1 node"), Text::tr("%1 nodes"));
    } else {
        const auto* holder = firstHolder();
        const bool reading = holder && holder->mode == Mode::Shared && !isSemaphore();
        parts << (reading ? Text::tr("%1 reading") : Text::tr("%1 holding")).arg(holding);
        parts << (dialect->has(Dialect::WaitersInvisible) && waiting == 0 ? Text::tr("waiters not visible")
                                                                          : Text::tr("%1 waiting").arg(waiting));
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

} // namespace lockscope::monitor
