#include "lockscope/model/flaw.h"

#include "lockscope/monitor/text.h"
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

const std::map<std::pair<Recipe, Flaw>, Scheme>& flawedSchemes()
{
    static const auto schemes = [] {
        const std::map<Recipe, Scheme> sound{{Recipe::Shared, locks::sharedScheme},
                                             {Recipe::Queue, locks::plainScheme},
                                             {Recipe::Mutex, locks::mutexScheme},
                                             {Recipe::ReadWrite, locks::readWriteScheme},
                                             {Recipe::Kazoo, locks::kazooScheme}};
        std::map<std::pair<Recipe, Flaw>, Scheme> flawed;
        for (auto entry : sound) {
            entry.second.allowsDowngrade = entry.second.signalsHandOver = false;
            (flawed[{entry.first, Flaw::NoRecheck}] = entry.second).rule = onlyTheNearestBlocks;
            (flawed[{entry.first, Flaw::SortByName}] = entry.second).rule = smallerNamesBlock;
        }
        return flawed;
    }();
    return schemes;
}

locks::Machine makeMachine(const std::shared_ptr<const locks::Attempt>& attempt, Flaw flaw)
{
    const auto found = flawedSchemes().find({attempt->spec.recipe, flaw});
    return found == flawedSchemes().end() ? locks::Machine(attempt)
                                          : locks::Machine(locks::QueueMachine(attempt, found->second));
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
        throw Error(Cause::BadArgument, monitor::Text::tr("There is no flaw \"%1\". Choose from: %2.")
                                            .arg(name.left(40), flawNames().join(", "))
                                            .toStdString());
    return static_cast<Flaw>(index);
}

bool canHaveFlaw(Recipe recipe)
{
    return flawedSchemes().contains({recipe, Flaw::NoRecheck});
}

Specimen::Specimen(std::shared_ptr<const locks::Attempt> attempt, Flaw flaw)
    : m_attempt(std::move(attempt)), m_flaw(flaw), m_machine(makeMachine(m_attempt, flaw))
{
}

locks::Actions Specimen::step(const locks::Event& event)
{
    const auto& status = m_machine.status();
    if (m_flaw == Flaw::BlindRetry && event.kind == locks::Event::Kind::Disconnected &&
        status.phase == locks::Phase::Acquiring && status.node.empty()) {
        m_machine = makeMachine(m_attempt, m_flaw);
        return m_machine.step({locks::Event::Kind::Start});
    }
    return m_machine.step(event);
}

} // namespace lockscope::model
