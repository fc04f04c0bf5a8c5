#include "lockscope/analysis/talk/breach.h"

#include "lockscope/base/text.h"

namespace lockscope::analysis::talk {

QString clientName(std::size_t client)
{
    return QChar(static_cast<int>('A' + client));
}

bool Breach::isWorseThan(const Breach& other) const
{
    constexpr std::array worstFirst{Property::Exclusion,    Property::OwnsItsNodes, Property::NoLostUpdate,
                                    Property::RisingTokens, Property::NoError,      Property::NoOrphan,
                                    Property::Progress,     Property::Order,        Property::NoHerd,
                                    Property::ReadersShare};
    return std::ranges::find(worstFirst, property) < std::ranges::find(worstFirst, other.property);
}

QString Breach::id() const
{
    return QStringList{"exclusion",     "order",       "orphan",        "stuck", "herd",
                       "readers-apart", "lost-update", "refused-write", "error", "missing-node"}
        .at(static_cast<int>(property));
}

QString Breach::title() const
{
    return QStringList{Text::tr("Mutual exclusion broken"),
                       Text::tr("Out of turn"),
                       Text::tr("Orphan node"),
                       Text::tr("Stuck for good"),
                       Text::tr("A herd"),
                       Text::tr("Readers do not share"),
                       Text::tr("A lost update"),
                       Text::tr("A rightful write refused"),
                       Text::tr("An error"),
                       Text::tr("A lock not taken")}
        .at(static_cast<int>(property));
}

QString Breach::text() const
{
    QStringList names;
    for (const auto client : clients)
        names << clientName(client);
    switch (property) {
    case Property::NoHerd: return Text::tr("One change woke several clients, of which only one can go on.");
    case Property::ReadersShare: return Text::tr("%1 waits to read, although no writer is there.").arg(names[0]);
    case Property::NoLostUpdate: return Text::tr("The database took a write that was based on an old stock.");
    case Property::RisingTokens: return Text::tr("A holder's token was lower than that of an earlier holder.");
    case Property::NoError: return Text::tr("%1 stops with an error.").arg(names[0]);
    case Property::OwnsItsNodes:
        return Text::tr("%1 is inside without all the nodes that the lesson asks for.").arg(names[0]);
    case Property::Order: return Text::tr("%1 got in ahead of %2, which queued first.").arg(names[0], names[1]);
    case Property::NoOrphan: return Text::tr("%1 has a node that it will never delete.").arg(names[0]);
    case Property::Exclusion:
    case Property::Progress: break;
    }
    names.sort();
    const auto last = names.takeLast();
    const auto others = names.join(", ");
    if (property == Property::Exclusion)
        return others.isEmpty() ? Text::tr("%1 holds more leases than there are.").arg(last)
                                : Text::tr("%1 and %2 are inside at once.").arg(others, last);
    return others.isEmpty() ? Text::tr("%1 will wait for ever.").arg(last)
                            : Text::tr("%1 and %2 will wait for ever.").arg(others, last);
}

} // namespace lockscope::analysis::talk
