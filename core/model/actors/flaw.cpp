#include "lockscope/model/actors/flaw.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <map>

namespace lockscope::model {
namespace {

using locks::Scheme;
using locks::Standing;

/// A machine that believes the node ahead to be its only blocker does not look again when that node goes.
Standing onlyTheNearestBlocks(const Scheme& scheme, const zk::Names& children, std::string_view own)
{
    auto standing = locks::earlierConflictsBlock(scheme, children, own);
    standing.blockers = std::min(standing.blockers, 1);
    return standing;
}

Standing smallerNamesBlock(const Scheme& scheme, const zk::Names& children, std::string_view own)
{
    Standing standing;
    for (const auto& child : children) {
        standing.listed |= child == own;
        if (child < own && locks::conflict(scheme.place(child)->mode, scheme.place(own)->mode)) {
            ++standing.blockers;
            standing.nearest = std::max(standing.nearest, child);
        }
    }
    return standing;
}

const std::map<Recipe, Scheme>& soundSchemes()
{
    static const std::map<Recipe, Scheme> schemes{{Recipe::Shared, locks::sharedScheme},
                                                  {Recipe::Queue, locks::plainScheme},
                                                  {Recipe::Mutex, locks::mutexScheme},
                                                  {Recipe::ReadWrite, locks::readWriteScheme},
                                                  {Recipe::Kazoo, locks::kazooScheme}};
    return schemes;
}

Scheme altered(Scheme scheme, Flaw flaw)
{
    scheme.trustsLastListing = flaw == Flaw::NoRecheck;
    if (flaw == Flaw::NoRecheck || flaw == Flaw::SortByName) {
        scheme.allowsDowngrade = scheme.signalsHandOver = false;
        scheme.rule = flaw == Flaw::NoRecheck ? onlyTheNearestBlocks : smallerNamesBlock;
    }
    return scheme;
}

const Scheme& flawedScheme(Recipe recipe, Flaw flaw)
{
    // Machines point to their schemes, which must therefore last.
    static const auto schemes = [] {
        std::map<std::pair<Recipe, Flaw>, Scheme> all;
        for (const auto& sound : soundSchemes())
            for (const auto planted : {Flaw::NoRecheck, Flaw::SortByName, Flaw::BlindRetry})
                all[{sound.first, planted}] = altered(sound.second, planted);
        return all;
    }();
    return schemes.at({recipe, flaw});
}

} // namespace

QStringList flawNames()
{
    return {"none", "no-recheck", "sort-by-name", "blind-retry"};
}

Flaw parseFlaw(const QString& name)
{
    const auto index = flawNames().indexOf(name.trimmed().toLower());
    if (index < 0)
        refuse(Text::tr("There is no flaw \"%1\". Choose from: %2.").arg(name.left(40), flawNames().join(", ")));
    return static_cast<Flaw>(index);
}

bool canHaveFlaw(Recipe recipe)
{
    return soundSchemes().contains(recipe);
}

locks::Machine machineWith(Flaw flaw, const std::shared_ptr<const locks::Attempt>& attempt)
{
    if (flaw == Flaw::None)
        return locks::Machine(attempt);
    return {attempt, flawedScheme(attempt->spec.recipe, flaw)};
}

} // namespace lockscope::model
