#pragma once

#include "lockscope/zk/detail/backend.h"
#include "lockscope/zk/packets.h"
#include "lockscope/zk/transport/server_rotation.h"

#include <atomic>
#include <deque>
#include <thread>

namespace lockscope::zk {

/// A session that speaks the protocol itself, and only reads. Its thread connects, pings and moves bytes, so that
/// a busy executor does not lose the session. The executor takes the packets apart.
class Wire final : public Backend, public std::enable_shared_from_this<Wire> {
public:
    Wire(Executor& executor, std::string chroot, Listener listener);
    ~Wire() override;

    void open(const std::vector<Endpoint>& servers, const SessionOptions& options,
              const std::stop_token& stop) override;
    void deliverStates() override;
    [[nodiscard]] std::optional<Error> transportFailure() const override;
    /// The login is the first packet of each connection.
    bool authenticate(const std::string&) override { return true; }
    void submit(const Request& request, Session::Completion completion) override;
    void tryNewestCall(Session::Completion completion) override;
    std::vector<Session::Completion> abandon() override;
    void close() override;
    [[nodiscard]] std::optional<Error> refusal() const override { return m_refusal; }
    [[nodiscard]] SessionId sessionId() const override { return m_ticket.id; }
    [[nodiscard]] Milliseconds negotiatedTimeout() const override { return m_ticket.timeout; }

private:
    struct Call {
        int xid;
        Request request;
        Session::Completion completion;
    };

    // These run on the wire's thread.
    void keepConnected(const std::stop_token& stop);
    void carry(ServerConnection& server, Milliseconds timeout, Waiter& waiter);
    bool takeOutput(std::string& output);
    bool passOnPackets(std::string& input);
    void post(std::function<void(Wire&)> task);

    // These run on the executor.
    void onConnected(const SessionTicket& ticket, std::uint64_t connection);
    void onDisconnected(Clock::time_point at);
    void onPackets(std::string_view bytes, Clock::time_point at);
    void onPacket(JuteView packet, Clock::time_point at);
    void hangUp();

    Executor& m_executor;
    const std::string m_chroot;
    const Listener m_listener;
    SessionOptions m_options;
    std::optional<ServerRotation> m_servers;
    Descriptor m_alarm;

    // Only the executor uses these.
    SessionTicket m_ticket;
    std::deque<Call> m_calls;
    std::optional<Error> m_refusal;
    std::uint64_t m_knownConnection = 0; ///< 0 while there is none, or none whose packets can be believed.
    int m_lastXid = 0;
    bool m_isAbandoned = false;

    std::mutex m_mutex;
    std::string m_output;           ///< Under the mutex.
    std::uint64_t m_connection = 0; ///< Under the mutex. The output is for this one, and 0 ends it.
    std::atomic<Zxid> m_lastSeen = 0;
    std::atomic<std::size_t> m_bytesWaiting = 0;
    std::jthread m_thread;
};

} // namespace lockscope::zk
