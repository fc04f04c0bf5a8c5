#include "lockscope/monitor/search.h"

#include "lockscope/analysis/dialects/path_words.h"
#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/turns/tracker.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/monitor/browse.h"
#include "lockscope/monitor/fetch.h"
#include "lockscope/monitor/source/folder_lister.h"

#include <queue>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using zk::Code;
using zk::Request;

constexpr std::size_t batchSize = 200;
/// This many numbered leaves show what a folder is, however long its queue.
constexpr int sampleSize = 20;

/// Visits the cheapest nodes first. A node costs its parent's cost times its place among its siblings, so one huge
/// folder cannot use up the search. The paths of known systems, and names that speak of locks, take the first
/// place.
class Walk {
public:
    Walk(zk::BlockingSession& session, const SearchOptions& options, SearchResult& result)
        : m_session(session), m_options(options), m_result(result), m_knownPaths(knownPathsOf(options.rules))
    {
    }

    std::deque<Directory> run()
    {
        visit({{m_result.from, 1, nullptr}});
        while (!m_pending.empty() && m_result.visited < m_options.maxNodes && !m_options.stop.stop_requested())
            visit(takeBatch());
        m_result.complete = m_pending.empty() && !m_skippedOversized;
        return std::move(m_directories);
    }

private:
    /// Why a child may lead to locks, with the best reason first.
    enum class Promise : std::uint8_t { KnownPath, LockWord, None };

    struct Folder {
        Directory* directory;
        double cost;
        std::vector<std::string> names{}; ///< In the order of visiting.
        std::size_t promising = 0;        ///< How many of the first names are known paths or speak of locks.
        std::size_t next = 0;
        int numberedLeaves = 0;

        [[nodiscard]] double costOfNext() const
        {
            return next < promising ? cost * (0.5 + static_cast<double>(next) / 64)
                                    : cost * static_cast<double>(next - promising + 1);
        }
    };
    struct Visit {
        std::string path;
        double cost;
        Folder* parent;
    };

    std::vector<Visit> takeBatch()
    {
        std::vector<Visit> batch;
        // Children of the first nodes may turn out cheaper than the last ones, so a batch spans a narrow range.
        const double dearest = m_pending.top().first * 4;
        while (!m_pending.empty() && m_pending.top().first <= dearest && batch.size() < batchSize &&
               m_result.visited + batch.size() < m_options.maxNodes) {
            const auto [cost, folder] = m_pending.top();
            m_pending.pop();
            const auto& name = folder->names[folder->next++];
            if (folder->numberedLeaves < sampleSize || !locks::plainScheme.place(name))
                batch.push_back({zk::childPath(folder->directory->path, name), cost, folder});
            if (folder->next < folder->names.size())
                m_pending.emplace(folder->costOfNext(), folder);
        }
        return batch;
    }

    void visit(const std::vector<Visit>& batch)
    {
        std::vector<Request> requests;
        requests.reserve(batch.size());
        for (const auto& next : batch)
            requests.push_back(Request::exists(next.path));
        const auto probes = askAll(m_session, std::exchange(requests, {}));
        // Only an ephemeral node's data is read. That of other nodes can be large, and rarely says what they are.
        std::vector<std::size_t> followed;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const auto& stat = probes[i].stat;
            const bool isOversized = std::cmp_greater(stat.numChildren, Limits().childrenPerPath);
            m_skippedOversized |= isOversized;
            if (stat.ephemeralOwner == 0 && (stat.numChildren == 0 || isOversized)) {
                add(batch[i], probes[i], probes[i]);
                continue;
            }
            followed.push_back(i);
            requests.push_back(stat.numChildren > 0 ? Request::getChildren(batch[i].path)
                                                    : Request::getData(batch[i].path));
        }
        const auto details = askAll(m_session, std::move(requests));
        for (std::size_t i = 0; i < followed.size(); ++i)
            add(batch[followed[i]], probes[followed[i]], details[i]);
        m_result.visited += batch.size();
        if (m_options.onProgress)
            m_options.onProgress(m_result.visited);
    }

    void add(const Visit& visited, const zk::Reply& probe, const zk::Reply& details)
    {
        if (details.code == Code::NoNode) {
            m_result.startExists &= visited.parent != nullptr;
            return;
        }
        if (!details.ok())
            m_result.unreadable.push_back(visited.path);
        if (auto* parent = visited.parent) {
            parent->directory->children.push_back(
                std::make_shared<const Node>(visited.path, details.data, probe.stat, details.ok()));
            parent->numberedLeaves += probe.stat.cversion == 0 && locks::plainScheme.place(visited.path);
        }
        if (details.ok() && probe.stat.ephemeralOwner == 0 &&
            (!details.children.empty() || probe.stat.numChildren == 0))
            open(m_directories.emplace_back(Directory{visited.path, probe.stat}), visited.cost, details.children);
    }

    [[nodiscard]] Promise promiseOf(const std::string& path) const
    {
        if (m_knownPaths.contains(path))
            return Promise::KnownPath;
        const auto words = PathWords::of(zk::nodeName(path));
        return words.lock || words.election ? Promise::LockWord : Promise::None;
    }

    void open(Directory& directory, double cost, const zk::Names& children)
    {
        if (const auto warning = listingWarning(directory.path, children); !warning.isEmpty())
            m_result.listingWarnings << warning;
        std::vector<std::pair<Promise, std::string>> ranked;
        for (const auto name : children) {
            const auto path = zk::childPath(directory.path, name);
            if (path != "/zookeeper" && !m_options.rules.at(path).ignore.value_or(false))
                ranked.emplace_back(promiseOf(path), name);
        }
        if (ranked.empty())
            return;
        std::ranges::sort(ranked);
        auto& folder = m_folders.emplace_back(Folder{&directory, cost});
        for (auto& entry : ranked) {
            folder.promising += entry.first != Promise::None;
            folder.names.push_back(std::move(entry.second));
        }
        m_pending.emplace(folder.costOfNext(), &folder);
    }

    using Pending = std::pair<double, Folder*>;

    zk::BlockingSession& m_session;
    const SearchOptions& m_options;
    SearchResult& m_result;
    const std::set<std::string, std::less<>> m_knownPaths;
    std::deque<Directory> m_directories;
    std::deque<Folder> m_folders;
    std::priority_queue<Pending, std::vector<Pending>, std::greater<>> m_pending;
    bool m_skippedOversized = false;
};

} // namespace

QStringList SearchResult::notes() const
{
    if (!startExists)
        return {Text::tr("%1 does not exist.").arg(escapeForDisplay(from))};
    QStringList sentences;
    if (!complete)
        sentences << Text::tr("The search stopped after %n node(s), so there may be more locks. Start it deeper.",
                              nullptr, static_cast<int>(visited));
    if (!unreadable.empty())
        sentences << Text::tr("%n path(s) could not be read, and may have locks. The first is %1.", nullptr,
                              static_cast<int>(unreadable.size()))
                         .arg(escapeForDisplay(unreadable.front(), 200));
    if (!unexplained.empty())
        sentences << unexplainedNote;
    if (sentences.isEmpty() && suggestions.empty())
        sentences << Text::tr("No lock is in use. A free lock looks like any other node.");
    sentences << listingWarnings;
    if (isServerReadOnly)
        sentences << analysis::readOnlyServerNote();
    return sentences;
}

SearchResult searchForLocks(const zk::SessionOptions& sessionOptions, const SearchOptions& options)
{
    SearchResult result;
    result.from = zk::cleanPath(options.from);
    zk::BlockingSession session(sessionOptions.forMonitoring(), options.stop);
    result.isServerReadOnly = session.status().isServerReadOnly;
    auto directories = Walk(session, options, result).run();

    Tracker tracker;
    tracker.followsTurns = false;
    tracker.configure({}, options.rules, now());
    std::vector<std::string> emptyParents;
    for (auto& directory : directories) {
        directory.sortChildren();
        if (directory.stat.numChildren == 0 && directory.stat.cversion > 0)
            emptyParents.push_back(directory.path);
        // A folder none of whose children were reached would read as an empty one.
        if (const auto path = directory.path; !directory.children.empty() || directory.stat.numChildren == 0)
            tracker.tree.applyListing(path, std::make_shared<const Directory>(std::move(directory)));
    }
    tracker.commit(now(), false);
    auto snapshot = tracker.snapshot(now());
    result.suggestions = suggestRoots(snapshot.locks, emptyParents);
    for (const auto& view : snapshot.emptyParents)
        result.hints.push_back({view->flaws.front().kind, view, view->flaws.front().node});
    result.unexplained = unexplainedNodes(snapshot);
    result.unexplainedNote = unexplainedNote(snapshot);
    return result;
}

} // namespace lockscope::monitor
