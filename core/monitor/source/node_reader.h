#pragma once

#include "lockscope/analysis/tree/node.h"
#include "lockscope/zk/session.h"

#include <set>

namespace lockscope::monitor {

/// Reads nodes in batches. Nothing limits the reply that a server builds for a batch, and any node may have a
/// megabyte. So batches start small, grow only while the replies stay small, and shrink at the first large node.
class NodeReader {
public:
    /// How large a share of a batch a node takes: the less that is known of it, the larger.
    enum Weight : int { BesideSmallContender = 1, Numbered = 2, Unknown = 4 };
    /// The node is null if it does not exist.
    using Done = std::function<void(const std::string& path, analysis::NodePointer node)>;

    /// Data up to this size is always read.
    static constexpr int smallBytes = 4096;

    /// `onRoom` is called after each reply. Nothing is called once the reader is gone or the connection is lost.
    NodeReader(zk::Session& session, std::function<void()> onRoom)
        : m_session(session), m_onRoom(std::move(onRoom))
    {
    }

    [[nodiscard]] bool hasRoom() const { return m_inFlight + m_batchWeight < m_window; }
    /// A large node that does not look like a lock's comes without its data.
    void read(std::string path, Weight weight, Done done);
    void readWhole(const std::string& path, Done done);
    /// Sends the batch that is not full yet.
    void flush();

private:
    void send(zk::Request request, int weight, std::function<void(zk::Reply&)> onReply);
    void measure(const std::string& path, bool mayRead, Done done);
    void onData(zk::Reply& reply, const Done& done);

    zk::Session& m_session;
    const std::function<void()> m_onRoom;
    std::vector<zk::Request> m_batch;
    std::vector<Done> m_batchCallbacks;
    int m_batchWeight = 0;
    int m_inFlight = 0;
    int m_window = 32;
    zk::Clock::duration m_leastLatency = zk::Clock::duration::max();
    /// The folders in which a large node was met. There, a node's size is asked for before its data.
    std::set<std::string, std::less<>> m_heavyFolders;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace lockscope::monitor
