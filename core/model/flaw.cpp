#include "lockscope/model/flaw.h"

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

Scheme altered(Scheme scheme, Flaw flaw, bool trustsLastListing)
{
    scheme.trustsLastListing = trustsLastListing || flaw == Flaw::NoRecheck;
    if (flaw == Flaw::NoRecheck || flaw == Flaw::SortByName) {
        scheme.allowsDowngrade = scheme.signalsHandOver = false;
        scheme.rule = flaw == Flaw::NoRecheck ? onlyTheNearestBlocks : smallerNamesBlock;
    }
    return scheme;
}

/// Null for a recipe that is not one queue.
const Scheme* schemeFor(Recipe recipe, Flaw flaw, bool trustsLastListing)
{
    // Machines point to their schemes, which must therefore last.
    static const auto schemes = [] {
        std::map<std::tuple<Recipe, Flaw, bool>, Scheme> all;
        for (const auto& sound : soundSchemes())
            for (const auto planted : {Flaw::None, Flaw::NoRecheck, Flaw::SortByName, Flaw::BlindRetry})
                for (const bool trusts : {false, true})
                    all[{sound.first, planted, trusts}] = altered(sound.second, planted, trusts);
        return all;
    }();
    return canHaveFlaw(recipe) ? &schemes.at({recipe, flaw, trustsLastListing}) : nullptr;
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
        throw Error(Cause::BadArgument, Text::tr("There is no flaw \"%1\". Choose from: %2.")
                                            .arg(name.left(40), flawNames().join(", "))
                                            .toStdString());
    return static_cast<Flaw>(index);
}

bool canHaveFlaw(Recipe recipe)
{
    return soundSchemes().contains(recipe);
}

Specimen::Specimen(std::shared_ptr<const locks::Attempt> attempt, Flaw flaw, int scheduleVersion)
    : m_attempt(std::move(attempt)), m_flaw(flaw), m_scheduleVersion(scheduleVersion), m_machine(makeMachine())
{
}

Specimen::AnyMachine Specimen::makeMachine() const
{
    // In version 1, a waiter whose only blocker went entered without listing again.
    const auto* scheme = schemeFor(m_attempt->spec.recipe, m_flaw, m_scheduleVersion == 1);
    if (m_scheduleVersion < scheduleFormatVersion)
        return locks::legacy::Machine(m_attempt, scheme);
    return m_flaw == Flaw::None ? locks::Machine(m_attempt)
                                : locks::Machine(locks::QueueMachine(m_attempt, *scheme));
}

locks::Actions Specimen::step(const locks::Event& event)
{
    const bool retriesBlindly = m_flaw == Flaw::BlindRetry && event.kind == locks::Event::Kind::Disconnected &&
                                status().phase == locks::Phase::Acquiring && status().node.empty();
    if (retriesBlindly)
        m_machine = makeMachine();
    return std::visit(
        [&](auto& machine) {
            return retriesBlindly ? machine.step({locks::Event::Kind::Start}) : machine.step(event);
        },
        m_machine);
}

const locks::Status& Specimen::status() const
{
    return *std::visit([](const auto& machine) { return &machine.status(); }, m_machine);
}

const locks::Status* Specimen::gate() const
{
    return std::visit(
        [](const auto& machine) { return machine.semaphore() ? &machine.semaphore()->gate() : nullptr; },
        m_machine);
}

const locks::Status* Specimen::lease() const
{
    return std::visit(
        [](const auto& machine) { return machine.semaphore() ? &machine.semaphore()->lease() : nullptr; },
        m_machine);
}

void Specimen::appendState(std::string& key) const
{
    std::visit([&](const auto& machine) { machine.appendState(key); }, m_machine);
}

} // namespace lockscope::model
