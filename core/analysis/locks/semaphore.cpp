#include "lockscope/analysis/locks/semaphore.h"

#include "lockscope/analysis/dialects/recogniser.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

/// The lock's path if `path` ends in the suffix, and otherwise empty.
std::string withoutSuffix(std::string_view path, std::string_view suffix)
{
    const auto rest = path.ends_with(suffix) ? path.substr(0, path.size() - suffix.size()) : std::string_view();
    return rest.ends_with('/') ? std::string() : std::string(rest);
}

class Gatherer {
public:
    Gatherer(const Dialect& dialect, const ReadingContext& context) : m_dialect(dialect), m_context(context) {}

    std::optional<LockView> fromGate(const Directory& gate)
    {
        return applies(withoutSuffix(gate.path, m_dialect.gateSuffix)) && hasOnlyGateNodes(gate) ? gather()
                                                                                                 : std::nullopt;
    }

    std::optional<LockView> fromLeases(const Directory& leases)
    {
        // Without a suffix, every directory could be the leases. Most are ruled out before the gate is looked up.
        const bool isUsedAndEmpty =
            leases.children.empty() && (leases.stat.cversion > 0 || m_context.isNamed(leases.path));
        if (m_dialect.leasesSuffix.empty() && !isUsedAndEmpty && !hasLease(leases))
            return {};
        return applies(withoutSuffix(leases.path, m_dialect.leasesSuffix)) ? gather() : std::nullopt;
    }

private:
    bool applies(std::string lockPath)
    {
        m_path = std::move(lockPath);
        if (m_path.empty())
            return false;
        const auto* chosen = m_context.rules.at(m_path).dialect;
        m_chosen = chosen == &m_dialect;
        if (chosen)
            return m_chosen;
        const Directory onlyPath{m_path};
        return m_dialect.where.empty() || Recogniser(onlyPath, m_context.rules).meets(m_dialect.where);
    }

    [[nodiscard]] std::optional<Recognition> asLease(const Node& node) const
    {
        const bool allowed = !node.isPersistent() || m_dialect.persistent != Dialect::Persistent::Never;
        return allowed && node.stat.numChildren == 0 ? matchName(m_dialect, m_dialect.names, node, m_chosen)
                                                     : std::nullopt;
    }

    [[nodiscard]] bool hasLease(const Directory& leases) const
    {
        return std::ranges::any_of(leases.children,
                                   [&](const NodePointer& node) { return asLease(*node).has_value(); });
    }

    [[nodiscard]] bool hasOnlyGateNodes(const Directory& gate) const
    {
        return std::ranges::all_of(gate.children, [&](const NodePointer& node) {
            return matchName(m_dialect, m_dialect.gateNames, *node, m_chosen).has_value();
        });
    }

    [[nodiscard]] bool isSemaphore(const Directory& leases, const Directory* gate) const
    {
        if (m_chosen || (hasLease(leases) && (gate || !m_dialect.leasesSuffix.empty())))
            return true;
        return gate && hasOnlyGateNodes(*gate) && (leases.children.empty() || !gate->children.empty());
    }

    [[nodiscard]] std::optional<LockView> gather() const
    {
        const auto leases = m_context.lookUp(m_path + m_dialect.leasesSuffix);
        const auto gate = leases ? m_context.lookUp(m_path + m_dialect.gateSuffix) : nullptr;
        if (!leases || !isSemaphore(*leases, gate.get()))
            return {};
        LockView lock{
            .path = m_path, .dialect = &m_dialect, .problem = leases->problem, .parentStat = leases->stat};
        const auto add = [&](const Recognition& found, const NodePointer& node, Contender::Part part) {
            auto& contender = lock.contenders.emplace_back(found.contenderFor(node));
            contender.part = part;
            contender.mode = Mode::Shared;
        };
        for (const auto& node : leases->children) {
            if (const auto found = asLease(*node))
                add(*found, node, Contender::Part::Lease);
            else
                lock.otherNodes.push_back(node);
        }
        if (!gate)
            return lock;
        lock.problem = std::max(lock.problem, gate->problem);
        for (const auto& node : gate->children)
            if (const auto found = matchName(m_dialect, m_dialect.gateNames, *node, m_chosen))
                add(*found, node, Contender::Part::Gate);
        return lock;
    }

    const Dialect& m_dialect;
    const ReadingContext& m_context;
    std::string m_path;
    bool m_chosen = false;
};

} // namespace

std::optional<LockView> gatherSemaphore(const Directory& directory, const ReadingContext& context)
{
    for (const auto* dialect : context.rules.dialects()) {
        if (dialect->layout != Layout::Semaphore)
            continue;
        if (auto lock = Gatherer(*dialect, context).fromGate(directory))
            return lock;
        if (auto lock = Gatherer(*dialect, context).fromLeases(directory))
            return lock;
    }
    return {};
}

bool mayBeLease(const Node& persistent, const Rules& rules)
{
    return std::ranges::any_of(rules.dialects(), [&](const Dialect* dialect) {
        return dialect->layout == Layout::Semaphore && dialect->persistent == Dialect::Persistent::Normal &&
               matchName(*dialect, dialect->names, persistent, false);
    });
}

bool isSemaphorePath(const Directory& directory, const ReadingContext& context)
{
    return std::ranges::any_of(context.rules.dialects(), [&](const Dialect* dialect) {
        const auto& suffix = dialect->leasesSuffix;
        if (dialect->layout != Layout::Semaphore || !suffix.starts_with('/') || !directory.child(suffix.substr(1)))
            return false;
        const auto leases = context.lookUp(directory.path + suffix);
        return leases && Gatherer(*dialect, context).fromLeases(*leases);
    });
}

std::vector<std::string> companionsOf(std::string_view path, const Rules& rules)
{
    std::vector<std::string> companions;
    for (const auto* dialect : rules.dialects()) {
        if (!dialect->waiterCreatesLease)
            continue;
        if (const auto lock = withoutSuffix(path, dialect->gateSuffix); !lock.empty())
            companions.push_back(lock + dialect->leasesSuffix);
        else if (const auto other = withoutSuffix(path, dialect->leasesSuffix); !other.empty())
            companions.push_back(other + dialect->gateSuffix);
    }
    return companions;
}

} // namespace lockscope::analysis
