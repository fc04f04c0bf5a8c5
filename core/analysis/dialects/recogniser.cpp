#include "lockscope/analysis/dialects/recogniser.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

bool asksOfTheNode(const Dialect::Condition& condition)
{
    return condition.data || condition.onlyEphemeral;
}

bool holdsForNode(const Dialect::Condition& condition, const Node& node)
{
    return !(condition.onlyEphemeral && node.isPersistent()) &&
           (!condition.data || condition.data->find(node.data));
}

bool allowsLifetime(const Dialect& dialect, const Node& node)
{
    if (dialect.isKeptInData())
        return !node.isEphemeral();
    return !node.isPersistent() || dialect.persistent != Dialect::Persistent::Never;
}

} // namespace

Contender Recognition::contenderFor(const NodePointer& node) const
{
    return {.node = node,
            .ephemeralOwner = node->stat.ephemeralOwner,
            .dialect = dialect,
            .owner = std::string(match.owner),
            .mode = name->mode,
            .blocksNobody = name->blocksNobody,
            .sequence = match.sequence,
            .queuedAt = dialect->isKeptInData() ? node->stat.mtime : node->stat.ctime};
}

std::optional<Recognition> matchName(const Dialect& dialect, const std::vector<Dialect::Name>& names,
                                     const Node& node, bool chosen)
{
    for (const auto& name : names) {
        if (name.onlyIfChosen && !chosen)
            continue;
        if (const auto match = name.pattern.match(node.name());
            match && (!name.data || name.data->find(node.data)))
            return Recognition{&dialect, &name, *match};
    }
    return {};
}

Recogniser::Recogniser(const Directory& directory, const Rules& rules)
    : m_directory(directory), m_rules(rules), m_words(PathWords::of(directory.path)),
      m_chosen(rules.at(directory.path).dialect)
{
}

void Recogniser::allowFor(const Letters& letters) const
{
    if (m_chosen || (letters & ~m_letters).none())
        return;
    // Each random id would otherwise bring a new digit.
    static const auto inIds = lettersOf("0123456789abcdef");
    m_letters |= letters | inIds;
    const auto mayMatch = [this](const Dialect::Name& name) { return name.pattern.mayMatch(m_letters); };
    m_candidates.clear();
    for (const auto* dialect : m_rules.dialects()) {
        if (dialect->layout == Layout::Semaphore || std::ranges::none_of(dialect->names, mayMatch))
            continue;
        bool isPossible = false;
        bool isCertain = dialect->where.empty();
        for (const auto& condition : dialect->where) {
            if (holdsForDirectory(condition)) {
                isPossible = true;
                isCertain |= !asksOfTheNode(condition);
            }
        }
        if (isCertain || isPossible)
            m_candidates.push_back({dialect, !isCertain});
    }
}

bool Recogniser::holdsForDirectory(const Dialect::Condition& condition) const
{
    using Words = Dialect::Condition::Words;
    if ((condition.words == Words::Lock && !m_words.lock) ||
        (condition.words == Words::Election && !m_words.election) ||
        (condition.words == Words::Neither && (m_words.lock || m_words.election)))
        return false;
    return (!condition.path || condition.path->matches(m_directory.path)) &&
           std::ranges::all_of(condition.siblings,
                               [&](const auto& name) { return m_directory.child(name) != nullptr; });
}

bool Recogniser::meets(const std::vector<Dialect::Condition>& conditions) const
{
    return std::ranges::any_of(conditions, [&](const Dialect::Condition& condition) {
        return !asksOfTheNode(condition) && holdsForDirectory(condition);
    });
}

std::optional<Recognition> Recogniser::recognise(const Node& child) const
{
    if (child.stat.numChildren > 0)
        return {};
    // A rule can also name one node, as in "--dialect exclusive /jobs/nightly".
    if (const auto* chosen = m_rules.rules().empty() ? nullptr : m_rules.at(child.path).dialect)
        return recogniseAs(*chosen, child);

    allowFor(lettersOf(child.name()));
    const auto holds = [&](const Dialect::Condition& condition) {
        return holdsForDirectory(condition) && holdsForNode(condition, child);
    };
    for (const auto candidate : m_candidates) {
        const auto* dialect = candidate.dialect;
        // The library's own nodes are always contenders, and always of one lock for each path.
        if (!allowsLifetime(*dialect, child) ||
            (child.hasRecord && (dialect->layout == Layout::None || dialect->isGuess)))
            continue;
        const auto found = matchName(*dialect, dialect->names, child, false);
        if (found && !(child.hasRecord && found->name->pattern.hasLockName()) &&
            (!candidate.dependsOnNode || std::ranges::any_of(dialect->where, holds)))
            return found;
    }
    const auto& plainQueue = fallbackDialect(Layout::Queue);
    return child.hasRecord ? matchName(plainQueue, plainQueue.names, child, true) : std::nullopt;
}

std::optional<Recognition> Recogniser::recogniseAs(const Dialect& chosen, const Node& child) const
{
    const auto found =
        chosen.layout == Layout::Semaphore ? std::nullopt : matchName(chosen, chosen.names, child, true);
    if (!found || !child.isPersistent() || chosen.layout != Layout::Node)
        return found;
    // A persistent node could as well be a setting or an empty folder. It is a held lock only if it has the
    // dialect's own name, or if it has data and the user named that very node.
    const bool isMeant =
        !found->name->onlyIfChosen || (m_rules.ruleFor(child.path).dialect && !child.data.empty());
    return isMeant && child.stat.cversion == 0 ? found : std::nullopt;
}

} // namespace lockscope::analysis
