#include "lockscope/monitor/source/node_reader.h"

#include "lockscope/analysis/dialects/path_words.h"
#include "lockscope/monitor/source/source.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

constexpr int fullBatch = 32;
constexpr int batchesInWindow = 8;
constexpr int largeBytes = 32 << 10;
constexpr std::size_t maxHeavyFolders = 10'000;

bool isWorthItsBytes(const std::string& path, const zk::Stat& stat)
{
    return stat.dataLength <= NodeReader::smallBytes || PathWords::of(path).lock ||
           (stat.ephemeralOwner != 0 && nameCannotReturn(zk::nodeName(path)));
}

} // namespace

void NodeReader::read(std::string path, Weight weight, Done done)
{
    if (m_heavyFolders.contains(zk::parentPath(path)))
        return measure(path, true, std::move(done));
    m_batch.push_back(zk::Request::getData(std::move(path)));
    m_batchCallbacks.push_back(std::move(done));
    m_batchWeight += weight;
    if (m_batchWeight >= std::min(m_window / batchesInWindow, fullBatch))
        flush();
}

void NodeReader::readWhole(const std::string& path, Done done)
{
    send(zk::Request::getData(path), Unknown,
         [this, done = std::move(done)](zk::Reply& reply) { onData(reply, done); });
}

void NodeReader::flush()
{
    if (m_batch.empty())
        return;
    send({.op = zk::Op::MultiRead, .path = "/", .parts = std::exchange(m_batch, {})},
         std::exchange(m_batchWeight, 0),
         [this, callbacks = std::exchange(m_batchCallbacks, {})](zk::Reply& reply) {
             for (std::size_t i = 0; i < reply.parts.size(); ++i)
                 onData(reply.parts[i], callbacks[i]);
         });
}

void NodeReader::send(zk::Request request, int weight, std::function<void(zk::Reply&)> onReply)
{
    m_inFlight += weight;
    std::vector<std::string> paths;
    for (const auto& part : request.parts)
        paths.push_back(part.path);
    m_session.submit(std::move(request), [this, alive = std::weak_ptr(m_alive), weight, sentAt = zk::Clock::now(),
                                          paths = std::move(paths),
                                          onReply = std::move(onReply)](zk::Reply&& reply) {
        if (alive.expired() || reply.interrupted())
            return;
        // A batch that is refused as a whole counts as refused for each node.
        for (auto i = reply.parts.size(); i < paths.size(); ++i)
            reply.parts.push_back({.code = zk::Code::Failed, .path = paths[i]});
        // A distant server needs more batches under way to be kept as busy.
        m_leastLatency = std::min(m_leastLatency, zk::Clock::now() - sentAt);
        const auto distance = static_cast<int>(std::clamp<std::int64_t>(m_leastLatency / 2ms, 1, 8));
        m_inFlight -= weight;
        m_window = std::min(m_window + weight, fullBatch * batchesInWindow * distance);
        onReply(reply);
        m_onRoom();
    });
}

void NodeReader::measure(const std::string& path, bool mayRead, Done done)
{
    send(zk::Request::exists(path), 1, [this, mayRead, done = std::move(done)](zk::Reply& reply) {
        if (reply.code == zk::Code::NoNode)
            done(reply.path, nullptr);
        else if (mayRead && reply.ok() && reply.stat.dataLength > 0 && isWorthItsBytes(reply.path, reply.stat))
            readWhole(reply.path, done);
        else
            // A newer server refuses even the stat, and the node is then known by its name alone.
            done(reply.path,
                 std::make_shared<const Node>(reply.path, std::string(), reply.stat, mayRead && reply.ok()));
    });
}

void NodeReader::onData(zk::Reply& reply, const Done& done)
{
    if (reply.code == zk::Code::NoNode)
        return done(reply.path, nullptr);
    if (!reply.ok())
        return measure(reply.path, false, done);
    if (reply.stat.dataLength > largeBytes)
        m_window = fullBatch;
    if (reply.stat.dataLength > smallBytes && !PathWords::of(reply.path).lock &&
        m_heavyFolders.size() < maxHeavyFolders)
        m_heavyFolders.emplace(zk::parentPath(reply.path));
    done(reply.path, std::make_shared<const Node>(reply.path, std::move(reply.data), reply.stat));
}

} // namespace lockscope::monitor
