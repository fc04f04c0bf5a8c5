#include "lockscope/monitor/fetch.h"

#include "lockscope/locks/pinned_removal.h"
#include "lockscope/monitor/mirror.h"
#include "lockscope/monitor/reader.h"
#include "lockscope/monitor/text.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using zk::Code;
using zk::Request;

constexpr std::size_t batchSize = 200;

std::vector<zk::Reply> askAll(zk::BlockingSession& session, std::vector<Request> requests)
{
    auto replies = session.callAll(std::move(requests));
    if (std::any_of(replies.begin(), replies.end(), [](const zk::Reply& reply) { return reply.interrupted(); }))
        throw Error(Cause::Unreachable, Text::tr("The connection was lost while reading.").toStdString());
    return replies;
}

DirectoryPointer fetchDirectory(zk::BlockingSession& session, const std::string& path)
{
    const auto listing = askAll(session, {Request::getChildren(path)}).front();
    if (listing.code == Code::NoNode)
        return nullptr;
    auto directory = std::make_shared<Directory>(Directory{path, listing.stat});
    if (!listing.ok() || listing.children.size() > Limits().childrenPerPath) {
        directory->problem = listing.ok() ? Directory::Problem::Oversized : Directory::Problem::Unreadable;
        return directory;
    }
    for (std::size_t first = 0; first < listing.children.size(); first += batchSize) {
        std::vector<Request> reads;
        for (auto i = first; i < std::min(first + batchSize, listing.children.size()); ++i)
            reads.push_back(Request::getData(zk::childPath(path, listing.children[i])));
        for (auto& reply : askAll(session, std::move(reads))) {
            const bool readable = reply.code != Code::NoAuth;
            if (!readable)
                reply = askAll(session, {Request::exists(reply.path)}).front();
            if (reply.code != Code::NoNode)
                directory->children.push_back(
                    std::make_shared<const Node>(reply.path, reply.data, reply.stat, readable));
        }
    }
    directory->sortChildren();
    return directory;
}

zk::Names withoutPins(const zk::Names& children)
{
    std::vector<std::string_view> names(children.begin(), children.end());
    std::erase_if(names, locks::isPin);
    return zk::Names(std::move(names));
}

/// The dialect that a directory's names suggest. `sample` is the stat of its first child.
const Dialect* guessDialect(const zk::Reply& listing, const zk::Stat& sample)
{
    for (const auto& name : listing.children) {
        if (const auto found = recognise(name))
            return found->dialect;
        if (locks::leaseScheme.place(name))
            return &dialectNamed("semaphore");
    }
    if (sample.ephemeralOwner == 0)
        return nullptr;
    const auto& first = listing.children[0];
    if (first == locks::exclusiveNodeName || isKazooId(first))
        return &dialectNamed(isKazooId(first) ? "kazoo-semaphore" : "exclusive");
    const auto place = locks::plainScheme.place(first);
    const bool onePrefix =
        place && std::all_of(listing.children.begin(), listing.children.end(), [&](std::string_view name) {
            const auto other = locks::plainScheme.place(name);
            return other && other->stem == place->stem;
        });
    return onePrefix ? &dialectNamed("queue") : nullptr;
}

/// Locks that share a parent are suggested as that parent.
std::vector<SearchResult::Suggestion> suggestRoots(const std::map<std::string, const Dialect*>& found)
{
    std::map<std::string_view, int> siblings;
    for (const auto& lock : found)
        ++siblings[zk::parentPath(lock.first)];
    std::map<std::string, SearchResult::Suggestion> roots;
    for (const auto& lock : found) {
        std::string_view root = lock.first;
        for (auto above = zk::parentPath(root); above != "/"; above = zk::parentPath(above))
            if (found.contains(std::string(above)) || (siblings.contains(above) && siblings.at(above) > 1))
                root = above;
        ++roots.try_emplace(std::string(root), SearchResult::Suggestion{std::string(root), lock.second, 0})
              .first->second.locks;
    }
    std::vector<SearchResult::Suggestion> suggestions;
    for (auto& root : roots)
        suggestions.push_back(std::move(root.second));
    return suggestions;
}

} // namespace

LockPointer fetchLockAround(zk::BlockingSession& session, const std::string& nodePath, const Dialect* setByUser)
{
    askAll(session, {Request::sync("/")});
    std::map<std::string, DirectoryPointer, std::less<>> fetched;
    const auto lookUp = [&](std::string_view path) {
        if (!fetched.contains(path))
            fetched.emplace(path, fetchDirectory(session, std::string(path)));
        return fetched.find(path)->second;
    };
    const auto parent = zk::parentPath(nodePath);
    if (const auto semaphore = possibleSemaphoreOf(parent); !semaphore.empty()) {
        auto source = gatherSource(std::string(semaphore), lookUp, setByUser);
        if ((source.gate && source.gate->path == parent) || (source.leases && source.leases->path == parent))
            return std::make_shared<const LockView>(readLock(std::move(source)));
    }
    auto source = gatherSource(std::string(parent), lookUp, setByUser);
    return source.main ? std::make_shared<const LockView>(readLock(std::move(source))) : nullptr;
}

SearchResult searchForLocks(const zk::SessionOptions& sessionOptions, const SearchOptions& options)
{
    std::deque<std::string> pending{zk::cleanPath(options.from)};
    zk::BlockingSession session(sessionOptions, options.stop);
    SearchResult result;
    std::map<std::string, const Dialect*> found;
    bool skipped = false;
    while (!pending.empty() && !options.stop.stop_requested()) {
        std::vector<Request> probes;
        for (; !pending.empty() && probes.size() < batchSize; pending.pop_front())
            probes.push_back(Request::exists(std::move(pending.front())));
        result.visited += probes.size();
        std::vector<Request> lists;
        for (const auto& probe : askAll(session, std::move(probes))) {
            const bool tooLarge = std::cmp_greater(probe.stat.numChildren, Limits().childrenPerPath);
            skipped |= tooLarge;
            result.unreadable += probe.code == Code::NoAuth;
            if (probe.stat.numChildren > 0 && !tooLarge)
                lists.push_back(Request::getChildren(probe.path));
        }
        auto listings = askAll(session, std::move(lists));
        result.unreadable +=
            static_cast<std::size_t>(std::ranges::count(listings, Code::NoAuth, &zk::Reply::code));
        for (auto& listing : listings)
            listing.children = withoutPins(listing.children);
        std::erase_if(listings, [](const zk::Reply& listing) { return listing.children.empty(); });
        std::vector<Request> samples;
        for (const auto& listing : listings)
            samples.push_back(Request::exists(zk::childPath(listing.path, listing.children[0])));
        const auto sampled = askAll(session, std::move(samples));

        for (std::size_t i = 0; i < listings.size(); ++i) {
            const auto& path = listings[i].path;
            const auto* dialect = guessDialect(listings[i], sampled[i].stat);
            const bool isGate =
                path.ends_with(kazooGateSuffix) ||
                (zk::nodeName(path) == locks::gateDirectory &&
                 std::ranges::any_of(listings, [&](const zk::Reply& other) {
                     return other.path == zk::childPath(zk::parentPath(path), locks::leaseDirectory);
                 }));
            if (dialect && dialect->id == "semaphore")
                found[std::string(zk::parentPath(path))] = dialect;
            else if (dialect && !isGate)
                found[path] = dialect;
            for (const auto& name : listings[i].children) {
                if ((dialect && locks::plainScheme.place(name)) || (path == "/" && name == "zookeeper"))
                    continue;
                if (result.visited + pending.size() < options.maxNodes)
                    pending.push_back(zk::childPath(path, name));
                else
                    skipped = true;
            }
        }
        if (options.onProgress)
            options.onProgress(result.visited, found.size());
    }
    result.complete = pending.empty() && !skipped;
    result.suggestions = suggestRoots(found);
    return result;
}

} // namespace lockscope::monitor
