#include "lockscope/admin/bulk_release.h"

#include "lockscope/admin/follow_up.h"
#include "lockscope/base/text.h"

namespace lockscope::admin {
namespace {

using namespace analysis;

std::vector<Position> positionsOfClient(const Snapshot& snapshot, const NamedClient& client)
{
    if (!client.owner)
        return snapshot.positionsOf(client.session.value_or(0));
    auto positions = positionsOfOwner(snapshot, *client.owner);
    if (client.session)
        std::erase_if(positions, [&](const Position& one) { return one.contender->session() != *client.session; });
    return positions;
}

ReleaseResult nothingToRemove(const NamedClient& client, const NamedBulkPlan& planned)
{
    using Outcome = ReleaseResult::Outcome;
    const auto who = client.owner
                         ? Text::tr("The owner \"%1\"").arg(escapeForDisplay(client.owner->toStdString(), 200))
                         : Text::tr("The session %1").arg(hexText(client.session.value_or(0)));
    auto sentences = planned.warnings;
    sentences.prepend(Text::tr("%1 has no lock node that can be removed here. Nothing was deleted.").arg(who));
    return {planned.omissions.isEmpty() ? Outcome::Gone : Outcome::Incomplete, sentences.join(' ')};
}

} // namespace

QStringList warningsOf(const BulkPlan& plan, const QStringList& blindSpots, bool keepsOut)
{
    auto warnings = plan.warnings + plan.leftAlone + blindSpots + plan.leaves;
    if (keepsOut)
        warnings.insert(std::min<qsizetype>(1, warnings.size()), keepOutWarning());
    return warnings;
}

NamedBulkPlan planNamedBulkRelease(const Snapshot& snapshot, const NamedClient& client)
{
    auto targets = positionsOfClient(snapshot, client);
    QStringList notes = client.notes;
    if (const auto guess = std::ranges::find_if(targets, isBareGuess);
        guess != targets.end() && !client.namesPaths) {
        notes.prepend(
            Text::tr("Nodes that are only guessed to be in a lock stay, as in %1. Name the path to remove them.")
                .arg(escapeForDisplay(guess->lock->path, 200)));
        std::erase_if(targets, isBareGuess);
    }
    NamedBulkPlan planned{planBulkRelease(targets, snapshot)};
    const auto blindSpots = blindSpotsIn(snapshot);
    planned.omissions = planned.plan.leftAlone + blindSpots;
    planned.warnings = warningsOf(planned.plan, blindSpots, client.keepsOut) + notes;
    if (planned.plan.steps.empty() && !client.keepsOut)
        planned.refusal = nothingToRemove(client, planned);
    return planned;
}

} // namespace lockscope::admin
