#include "lockscope/analysis/turns/turn.h"

#include "lockscope/base/text.h"

namespace lockscope::analysis {

QString endingId(Ending ending)
{
    constexpr std::array ids{"released", "gave-up", "deleted", "session-closed", "session-expired", "unknown"};
    return ids.at(static_cast<std::size_t>(ending));
}

QString endingText(Ending ending, zk::SessionId deletedBy)
{
    switch (ending) {
    case Ending::Released: return Text::tr("released");
    case Ending::GaveUp: return Text::tr("gave up");
    case Ending::Deleted:
        return deletedBy != 0 ? Text::tr("deleted by session %1").arg(hexText(deletedBy))
                              : Text::tr("deleted by another session");
    case Ending::SessionClosed: return Text::tr("session closed");
    case Ending::SessionExpired: return Text::tr("session expired");
    case Ending::Unknown: break;
    }
    return Text::tr("cause unknown");
}

QString clientName(std::string_view owner, zk::SessionId session)
{
    return !owner.empty() ? escapeForDisplay(owner, 60)
           : session != 0 ? hexText(session)
                          : Text::tr("unknown owner");
}

QString Incident::id() const
{
    constexpr std::array ids{"hold-deleted", "hold-expired", "downgrade-overlap", "mixed-overlap",
                             "long-hold",    "problem",      "new-leader"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString Incident::text() const
{
    const auto name = clientName(owner, session);
    switch (kind) {
    case Kind::Deleted:
        return Text::tr("The session %1 deleted the node of %2, which had held for %3 and may have carried on.")
            .arg(hexText(deletedBy), name, durationText(held));
    case Kind::Expired:
        return Text::tr("The session of %1 expired after it had held for %2. It may have carried on.")
            .arg(name, durationText(held));
    case Kind::Downgrade:
        return Text::tr("%1 added a read node while it held the write lock. If that was a downgrade by Curator "
                        "5.4, it went on reading while the next writer held.")
            .arg(name);
    case Kind::Mixed:
        return Text::tr("%1 came while a client of another library had the lock. Unless it was set up to wait "
                        "for such clients, both held at once.")
            .arg(name);
    case Kind::Problem: return message;
    case Kind::NewLeader: return Text::tr("The ensemble has a new leader.");
    case Kind::LongHold: break;
    }
    return Text::tr("%1 held for %2.").arg(name, durationText(held));
}

} // namespace lockscope::analysis
