#include "lockscope/monitor/fetch.h"

#include "lockscope/base/text.h"
#include "lockscope/monitor/source/source.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using zk::Code;
using zk::Request;

DirectoryPointer fetchDirectory(zk::BlockingSession& session, const std::string& path)
{
    constexpr std::size_t batchSize = 200;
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
            const bool readable = reply.ok();
            if (reply.code == Code::NoAuth)
                reply = askAll(session, {Request::exists(reply.path)}).front();
            if (reply.code != Code::NoNode)
                directory->children.push_back(
                    std::make_shared<const Node>(reply.path, reply.data, reply.stat, readable));
        }
    }
    directory->sortChildren();
    return directory;
}

/// Fetches each directory once.
DirectoryLookup lookUpOn(zk::BlockingSession& session)
{
    return [&session, fetched = std::make_shared<std::map<std::string, DirectoryPointer, std::less<>>>()](
               std::string_view path) {
        if (!fetched->contains(path))
            fetched->emplace(path, fetchDirectory(session, std::string(path)));
        return fetched->find(path)->second;
    };
}

/// Reads the node's parent, and whatever else its locks refer to.
std::pair<DirectoryPointer, Reading> readAround(zk::BlockingSession& session, const std::string& nodePath,
                                                const Rules& rules)
{
    askAll(session, {Request::sync("/")});
    const auto lookUp = lookUpOn(session);
    const std::string parent(zk::parentPath(nodePath));
    return {lookUp(parent), readDirectory(parent, {lookUp, rules})};
}

} // namespace

std::vector<zk::Reply> askAll(zk::BlockingSession& session, std::vector<Request> requests)
{
    auto replies = session.callAll(std::move(requests));
    if (std::ranges::any_of(replies, &zk::Reply::interrupted))
        throw session.status().failure.value_or(
            Error(Cause::Unreachable, Text::tr("The connection was lost while reading.").toStdString()));
    return replies;
}

NodeReading fetchNode(zk::BlockingSession& session, const std::string& nodePath, const Rules& rules)
{
    auto [parent, reading] = readAround(session, nodePath, rules);
    NodeReading result;
    if (!parent)
        return result;
    result.parentProblem = parent->problem;
    result.node = nodePath == "/" ? std::make_shared<const Node>(nodePath, "", parent->stat)
                                  : parent->child(zk::nodeName(nodePath));
    for (auto& lock : reading.locks) {
        if (lock.findNode(nodePath)) {
            result.lock = std::make_shared<const LockView>(std::move(lock));
            result.contender = result.lock->findNode(nodePath);
            break;
        }
    }
    for (const auto& other : reading.nonLocks)
        if (other.node->path == nodePath)
            result.nonLock = other.dialect;
    return result;
}

std::vector<LockView> fetchLocksAround(zk::BlockingSession& session, const std::string& path, const Rules& rules)
{
    const auto lookUp = lookUpOn(session);
    std::vector<LockView> locks;
    int readsLeft = 5000;
    const auto read = [&](const std::string& folder, int children) {
        // Listing a folder costs a round trip, as a whole batch of reads does.
        const int cost = children + 10;
        if (children == 0 || cost > readsLeft)
            return false;
        readsLeft -= cost;
        std::ranges::move(readDirectory(folder, {lookUp, rules}).locks, std::back_inserter(locks));
        return true;
    };
    const std::string parent(zk::parentPath(path));
    const auto probes = askAll(session, {Request::exists(path), Request::exists(parent)});
    if (probes[0].stat.numChildren == 0)
        read(parent, probes[1].stat.numChildren);
    else if (const auto own = read(path, probes[0].stat.numChildren) ? lookUp(path) : nullptr)
        for (const auto& child : own->children)
            read(child->path, child->stat.numChildren);
    return locks;
}

LockPointer fetchLock(zk::BlockingSession& session, const std::string& lockPath, const std::string& nodePath,
                      const Rules& rules)
{
    auto locks = readAround(session, nodePath, rules).second.locks;
    const auto found = std::ranges::find(locks, lockPath, &LockView::path);
    return found == locks.end() ? nullptr : std::make_shared<const LockView>(std::move(*found));
}

} // namespace lockscope::monitor
