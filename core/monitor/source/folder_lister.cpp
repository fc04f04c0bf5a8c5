#include "lockscope/monitor/source/folder_lister.h"

#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using zk::Request;

constexpr int namesInBatch = 1000;
constexpr std::size_t foldersInBatch = 64;
constexpr int maxRequestsInFlight = 8;
constexpr int longListing = 5000;

} // namespace

std::set<std::string, std::less<>> knownPathsOf(const Rules& rules)
{
    std::set<std::string, std::less<>> paths;
    for (const auto* dialect : rules.dialects())
        for (std::string_view path : dialect->lookAt)
            for (; path.starts_with('/') && path != "/"; path = zk::parentPath(path))
                paths.emplace(path);
    return paths;
}

FolderLister::FolderLister(zk::Session& session, const Limits& limits, const Rules& rules, Done done)
    : m_session(session), m_limits(limits), m_done(std::move(done)), m_knownPaths(knownPathsOf(rules))
{
}

void FolderLister::add(Visit visit)
{
    const auto words = PathWords::of(visit.path);
    const bool isPromising = words.lock || words.election || m_knownPaths.contains(visit.path);
    // Everything else waits while the nodes of one listing are read, so long ones come last.
    const int rank = (visit.children.value_or(0) > longListing ? 2 : 0) + (isPromising ? 0 : 1);
    m_waiting.push({rank, std::move(visit)});
}

bool FolderLister::fitsInBatch(const Visit& visit) const
{
    return visit.hasSmallData && visit.purpose != Visit::Purpose::Hidden && visit.children &&
           *visit.children <= namesInBatch;
}

void FolderLister::askForMore()
{
    while (!m_waiting.empty() && m_requestsInFlight < maxRequestsInFlight && m_namesInFlight < 2 * namesInBatch) {
        if (fitsInBatch(m_waiting.top().visit)) {
            listBatch();
        } else {
            const auto visit = m_waiting.top().visit;
            m_waiting.pop();
            listAlone(visit);
        }
    }
}

void FolderLister::send(Request request, int names, std::function<void(zk::Reply&)> onReply)
{
    ++m_requestsInFlight;
    m_namesInFlight += names;
    m_session.submit(std::move(request), [this, alive = std::weak_ptr(m_alive), names,
                                          onReply = std::move(onReply)](zk::Reply&& reply) {
        if (alive.expired() || reply.interrupted())
            return;
        --m_requestsInFlight;
        m_namesInFlight -= names;
        onReply(reply);
    });
}

void FolderLister::listBatch()
{
    Request batch{.op = zk::Op::MultiRead, .path = "/"};
    std::vector<Visit> visits;
    int names = 0;
    for (; !m_waiting.empty() && fitsInBatch(m_waiting.top().visit) && names < namesInBatch &&
           visits.size() < foldersInBatch;
         m_waiting.pop()) {
        const auto& visit = visits.emplace_back(m_waiting.top().visit);
        names += *visit.children;
        // In a batch, a listing comes without the stat that belongs to it.
        batch.parts.push_back(Request::getData(visit.path));
        batch.parts.push_back(Request::getChildren(visit.path));
    }
    send(std::move(batch), names, [this, visits = std::move(visits)](zk::Reply& reply) {
        for (std::size_t i = 0; i < visits.size(); ++i) {
            if (reply.ok())
                finish(visits[i], reply.parts[2 * i].stat, reply.parts[2 * i + 1]);
            else
                listAlone(visits[i]);
        }
    });
}

void FolderLister::listAlone(const Visit& visit)
{
    if (!visit.children) {
        send(Request::exists(visit.path), 0, [this, measured = visit](zk::Reply& reply) mutable {
            measured.children = reply.stat.numChildren;
            if (reply.code == zk::Code::NoNode)
                m_done(measured, nullptr, {});
            else
                listAlone(measured);
        });
    } else if (std::cmp_greater(*visit.children, m_limits.childrenPerPath)) {
        giveUp(visit, Directory::Problem::Oversized);
    } else {
        const auto watch = visit.purpose == Visit::Purpose::Hidden ? zk::Watch::Yes : zk::Watch::No;
        send(Request::getChildren(visit.path, watch), *visit.children,
             [this, visit](zk::Reply& reply) { finish(visit, reply.stat, reply); });
    }
}

void FolderLister::finish(const Visit& visit, const zk::Stat& stat, zk::Reply& listing)
{
    if (listing.code == zk::Code::NoNode) {
        m_done(visit, nullptr, {});
    } else if (!listing.ok()) {
        // Since 3.4.14 the server shows an ACL only to those who may read or administer the node.
        send({zk::Op::GetReaders, visit.path}, 0, [this, visit](zk::Reply& acl) {
            giveUp(visit, Directory::Problem::Unreadable, std::move(acl.data));
        });
    } else if (listing.children.size() > m_limits.childrenPerPath) {
        giveUp(visit, Directory::Problem::Oversized);
    } else {
        m_done(visit, std::make_shared<Directory>(Directory{visit.path, stat}), std::move(listing.children));
    }
}

void FolderLister::giveUp(const Visit& visit, Directory::Problem problem, std::string readers)
{
    m_done(visit,
           std::make_shared<Directory>(
               Directory{.path = visit.path, .problem = problem, .readers = std::move(readers)}),
           {});
}

} // namespace lockscope::monitor
