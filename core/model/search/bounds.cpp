#include "lockscope/model/search/bounds.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <algorithm>

namespace lockscope::model {
namespace {

/// In the order of the enumeration.
QStringList faultKindNames()
{
    return {"crash", "lose-reply", "cancel", "delete", "freeze"};
}

QString titleOf(FaultKind kind)
{
    switch (kind) {
    case FaultKind::Crash: return Text::tr("a crash");
    case FaultKind::LoseReply: return Text::tr("a lost reply");
    case FaultKind::Cancel: return Text::tr("a waiter that gives up");
    case FaultKind::Delete: return Text::tr("a node deleted by an operator");
    case FaultKind::Freeze: break;
    }
    return Text::tr("a frozen holder");
}

} // namespace

FaultKind parseFaultKind(const QString& name)
{
    const auto index = faultKindNames().indexOf(name.trimmed().toLower());
    if (index < 0)
        refuse(Text::tr("There is no fault \"%1\". Choose from: %2.")
                   .arg(name.left(40), faultKindNames().join(", ")));
    return static_cast<FaultKind>(index);
}

bool Bounds::includes(FaultKind kind) const
{
    return faults > 0 && std::ranges::count(kinds, kind) > 0;
}

Bounds Bounds::with(const Setup& setup) const
{
    auto bounds = *this;
    bounds.readers |= setup.allowsReaders();
    if (setup.script) {
        bounds.reentrant |= setup.script->reentrant;
        bounds.demands.fair |= setup.script->fair;
    } else {
        bounds.kinds = {FaultKind::Crash, FaultKind::LoseReply, FaultKind::Cancel, FaultKind::Delete};
        bounds.demands.fair |= setup.recipe != Recipe::Exclusive;
    }
    bounds.demands.safeWrites |= std::ranges::count(bounds.kinds, FaultKind::Freeze) > 0;
    return bounds;
}

QString Bounds::proofText(const Setup& setup, std::size_t states) const
{
    auto exclusion = Text::tr("never two inside");
    if (setup.capacity() > 1)
        exclusion = Text::tr("never more inside than there are leases");
    else if (readers)
        exclusion = Text::tr("a writer is always alone inside");
    else if (includes(FaultKind::Freeze))
        exclusion = Text::tr("never two inside with live sessions");
    QStringList proved{exclusion, Text::tr("nobody stuck"), Text::tr("no node left behind")};
    for (const auto& demand : {std::pair(demands.fair, Text::tr("first come, first served")),
                               {demands.noHerd, Text::tr("no herd")},
                               {demands.readersShare, Text::tr("readers share")},
                               {demands.safeWrites, Text::tr("no lost update")},
                               {!demands.ownedNodes.empty(), Text::tr("a holder has every lock")},
                               {reentrant, Text::tr("a holder can acquire again")}})
        if (demand.first)
            proved << demand.second;
    QStringList tried;
    QStringList untried;
    for (int index = 0; index < faultKindNames().size(); ++index) {
        const auto kind = static_cast<FaultKind>(index);
        if (includes(kind))
            tried << titleOf(kind);
        else
            untried << titleOf(kind);
    }
    const auto list = [](const QStringList& items) {
        return items.join(Text::tr("; ", "between the items of a list"));
    };
    auto proof = Text::tr("Proved for every schedule of %n client(s), each taking the lock once (%L1 states): %2.",
                          nullptr, setup.clients);
    if (turns > 1)
        proof =
            Text::tr("Proved for every schedule of %n client(s), each taking the lock %1 times (%L2 states): %3.",
                     nullptr, setup.clients)
                .arg(turns);
    QStringList sentences{proof.arg(states).arg(list(proved))};
    if (!tried.isEmpty())
        sentences << Text::tr("With up to %n fault(s): %1.", nullptr, faults).arg(list(tried));
    if (!untried.isEmpty())
        sentences << Text::tr("Not tried: %1.").arg(list(untried));
    return sentences.join(' ');
}

} // namespace lockscope::model
