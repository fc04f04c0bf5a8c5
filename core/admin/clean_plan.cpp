#include "lockscope/admin/clean_plan.h"

#include "lockscope/base/text.h"
#include "lockscope/monitor/browse.h"
#include "lockscope/monitor/fetch.h"

#include <algorithm>
#include <deque>
#include <set>

namespace lockscope::admin {
namespace {

using analysis::Dialect;
using zk::Request;

/// Finds the empty parents, and the proof of which are idle.
///
/// A parent's `pzxid` names its last use, but has no time. Any node that was created by that transaction or a
/// later one, and long enough ago, proves that the parent has been idle since.
class ParentSearch {
public:
    ParentSearch(const zk::SessionOptions& ensemble, const CleanOptions& options)
        : m_session(ensemble.forReading(), options.stop), m_options(options),
          m_idleSince((now() - options.idle) / std::chrono::milliseconds(1)), m_plan{zk::cleanPath(options.root),
                                                                                     options.idle}
    {
    }

    CleanPlan run()
    {
        constexpr std::size_t maxNodesForProof = 20'000;
        const auto root = monitor::askAll(m_session, {Request::sync("/"), Request::exists(m_plan.root)}).back();
        m_plan.rootExists = root.code != zk::Code::NoNode;
        if (m_plan.rootExists)
            walk(m_plan.root, std::numeric_limits<std::size_t>::max());
        m_plan.spared = static_cast<int>(
            std::erase_if(m_plan.parents, [this](const auto& parent) { return isSpared(parent.path); }));
        const auto isUnproven = [this](const CleanPlan::Parent& parent) {
            return m_options.idle.count() > 0 &&
                   (parent.stat.pzxid > m_lastOldZxid || parent.stat.mtime > m_idleSince);
        };
        if (m_plan.root != "/" && std::ranges::any_of(m_plan.parents, isUnproven))
            walk("/", m_visited + maxNodesForProof);
        m_plan.unproven = static_cast<int>(std::erase_if(m_plan.parents, isUnproven));
        return std::move(m_plan);
    }

private:
    static constexpr std::size_t batchSize = 500;

    void walk(const std::string& start, std::size_t maxVisited)
    {
        const bool onlyForProof = start != m_plan.root;
        std::deque<std::string> folders{start};
        std::deque<std::string> nodes;
        while ((!folders.empty() || !nodes.empty()) && m_visited < maxVisited &&
               !m_options.stop.stop_requested()) {
            const bool isListing = nodes.empty();
            auto& pending = isListing ? folders : nodes;
            std::vector<Request> requests;
            // Listings can be large, so fewer of them are in flight.
            for (; !pending.empty() && requests.size() < (isListing ? batchSize / 10 : batchSize);
                 pending.pop_front())
                requests.push_back(isListing ? Request::getChildren(pending.front())
                                             : Request::exists(pending.front()));
            for (const auto& reply : monitor::askAll(m_session, std::move(requests))) {
                if (!onlyForProof)
                    note(reply, isListing);
                for (const auto name : reply.children)
                    nodes.push_back(zk::childPath(reply.path, name));
                if (reply.ok() && reply.stat.ctime <= m_idleSince)
                    m_lastOldZxid = std::max(m_lastOldZxid, reply.stat.czxid);
                if (!isListing && reply.stat.numChildren > 0 && reply.path != "/zookeeper" &&
                    reply.path != m_plan.root)
                    folders.push_back(reply.path);
                if (!isListing)
                    ++m_visited;
            }
            if (m_options.onProgress)
                m_options.onProgress(m_visited);
        }
    }

    void note(const zk::Reply& reply, bool isListing)
    {
        const auto& stat = reply.stat;
        m_plan.unreadable += reply.code == zk::Code::NoAuth;
        if (isListing) {
            m_foldersInUse.insert(reply.path);
            if (const auto warning = monitor::listingWarning(reply.path, reply.children); !warning.isEmpty())
                m_plan.listingWarnings << warning;
        } else if (reply.ok() && stat.cversion != 0 && stat.numChildren == 0 && stat.dataLength == 0) {
            m_plan.parents.push_back({reply.path, stat});
        }
    }

    /// A registry or an election is meant to be there while it is empty. A semaphore's gate is what shows that the
    /// nodes beside it are leases.
    [[nodiscard]] bool isNeededBy(const Dialect& dialect, const std::string& path) const
    {
        const auto namesPath = [&](const Dialect::Condition& condition) {
            return condition.path && condition.siblings.empty() && condition.path->matches(path);
        };
        if (dialect.layout == analysis::Layout::Semaphore && path.ends_with(dialect.gateSuffix))
            return m_foldersInUse.contains(path.substr(0, path.size() - dialect.gateSuffix.size()) +
                                           dialect.leasesSuffix);
        return std::ranges::any_of(
            dialect.layout == analysis::Layout::None ? dialect.where : dialect.noLeaderWhere, namesPath);
    }

    [[nodiscard]] bool isSpared(const std::string& path) const
    {
        const auto& rules = m_options.rules;
        return rules.at(path).ignore.value_or(false) ||
               std::ranges::any_of(rules.dialects(), [&](const Dialect* one) { return isNeededBy(*one, path); });
    }

    zk::BlockingSession m_session;
    const CleanOptions& m_options;
    const std::int64_t m_idleSince;
    CleanPlan m_plan;
    std::set<std::string> m_foldersInUse;
    zk::Zxid m_lastOldZxid = 0;
    std::size_t m_visited = 0;
};

} // namespace

QString CleanPlan::summary() const
{
    if (!rootExists)
        return Text::tr("%1 does not exist.").arg(escapeForDisplay(root, 200));
    QStringList lines{Text::tr("Empty parents below %1 that have been idle for %2: %3.")
                          .arg(escapeForDisplay(root, 200), durationText(idle), QString::number(parents.size()))};
    // The examples come from different folders, because a folder that is not of locks is the danger.
    constexpr std::size_t maxExamples = 5;
    std::set<std::string_view> folders;
    for (const auto& parent : parents)
        if (folders.insert(zk::parentPath(parent.path)).second && folders.size() <= maxExamples)
            lines << "  " + Text::tr("Such as %1").arg(escapeForDisplay(parent.path, 200));
    if (folders.size() > maxExamples)
        lines << "  " + Text::tr("They are in %1 folders.").arg(folders.size());
    if (unproven > 0)
        lines
            << Text::tr("Left, because nothing proves that they have been idle for that long: %1.").arg(unproven);
    if (spared > 0)
        lines << Text::tr("Left, because a known system needs them or a rule ignores them: %1.").arg(spared);
    if (unreadable > 0)
        lines << Text::tr("Paths that could not be read: %1.").arg(unreadable);
    return lines.join('\n');
}

QStringList CleanPlan::warnings() const
{
    if (parents.empty())
        return listingWarnings;
    return QStringList{
               Text::tr("A kazoo Lock object creates its path only once. One that a process has kept since its "
                        "last use fails at its next acquire. Curator creates the path again."),
               Text::tr("An empty lock parent looks like any other folder that has been emptied, so name a "
                        "path that has only locks. A removed parent loses its ACL, and its numbers start again at "
                        "0.")} +
           listingWarnings;
}

CleanPlan planClean(const zk::SessionOptions& ensemble, const CleanOptions& options)
{
    return ParentSearch(ensemble, options).run();
}

} // namespace lockscope::admin
