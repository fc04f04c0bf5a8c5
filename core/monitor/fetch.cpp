#include "lockscope/monitor/fetch.h"

#include "lockscope/base/text.h"
#include "lockscope/monitor/mirror.h"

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

/// Reads the node's parent, and whatever else its locks refer to.
std::pair<DirectoryPointer, Reading> readAround(zk::BlockingSession& session, const std::string& nodePath,
                                                const Rules& rules)
{
    askAll(session, {Request::sync("/")});
    std::map<std::string, DirectoryPointer, std::less<>> fetched;
    const auto lookUp = [&](std::string_view path) {
        if (!fetched.contains(path))
            fetched.emplace(path, fetchDirectory(session, std::string(path)));
        return fetched.find(path)->second;
    };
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

LockPointer fetchLock(zk::BlockingSession& session, const std::string& lockPath, const std::string& nodePath,
                      const Rules& rules)
{
    auto locks = readAround(session, nodePath, rules).second.locks;
    const auto found = std::ranges::find(locks, lockPath, &LockView::path);
    return found == locks.end() ? nullptr : std::make_shared<const LockView>(std::move(*found));
}

} // namespace lockscope::monitor
