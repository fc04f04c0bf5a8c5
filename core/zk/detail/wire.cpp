#include "lockscope/zk/detail/wire.h"

#include "lockscope/zk/detail/resources.h"
#include "lockscope/zk/detail/server_terms.h"

#include <limits>
#include <sys/eventfd.h>

namespace lockscope::zk {
namespace {

using namespace std::chrono_literals;

// The longest listing that the monitor asks for fits into this.
constexpr std::int32_t maxPacketBytes = 256 << 20;
// Not reading would make the server keep what we cannot take. So past this, we hang up.
constexpr std::size_t maxBytesWaiting = 128 << 20;

/// A session that is not closed would stay on the servers until it expires.
void sayGoodbye(Stream& stream, std::string unsent)
{
    try {
        Waiter waiter({});
        waiter.setDeadline(Clock::now() + 300ms);
        if (!stream.sendAll(std::move(unsent) + closePacket(), waiter))
            return;
        for (std::string ignored; waiter.wait(stream.descriptor(), POLLIN) && stream.receive(ignored);)
            ignored.clear();
    } catch (const Error&) {
        // The link is broken, so expiry has to do it.
    }
}

} // namespace

Wire::Wire(Executor& executor, std::string chroot, Listener listener)
    : m_executor(executor), m_chroot(std::move(chroot)), m_listener(std::move(listener)),
      m_alarm(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
}

Wire::~Wire()
{
    close();
}

void Wire::open(const std::vector<Endpoint>& servers, const SessionOptions& options, const std::stop_token& stop)
{
    // Through SSH, it is the other host that knows the names.
    if (!options.isSecured())
        Waiter(stop).waitFor([servers] { static_cast<void>(ConnectString{servers, {}}.resolve()); });
    m_options = options;
    m_servers.emplace(servers, options, [this](const Error& error) {
        if (m_options.isSecured())
            post([error](Wire& self) { self.m_listener.onTransportFailure(error); });
    });
}

void Wire::deliverStates()
{
    try {
        m_thread = std::jthread([this](const std::stop_token& stop) { keepConnected(stop); });
    } catch (const std::system_error& error) {
        m_refusal = outOfThreads(error);
        post([](Wire& self) { self.m_listener.onState(SessionState::Expired, Clock::now()); });
    }
}

std::optional<Error> Wire::transportFailure() const
{
    return m_options.isSecured() ? m_servers->lastFailure() : std::nullopt;
}

void Wire::keepConnected(const std::stop_token& stop)
{
    SessionTicket ticket{.timeout = m_options.sessionTimeout};
    Milliseconds pause{};
    for (std::uint64_t connection = 1; !stop.stop_requested(); ++connection) {
        try {
            Waiter waiter(stop);
            auto server = m_servers->greetNext(connectPacket(ticket, m_lastSeen, acceptsReadOnlyServer), waiter);
            if (!server)
                continue;
            if (!grantsSession(server->response))
                return post([](Wire& self) { self.m_listener.onState(SessionState::Expired, Clock::now()); });
            ticket = decodeTicket(server->response);
            {
                const std::scoped_lock lock(m_mutex);
                m_connection = connection;
                m_output = m_options.digest.empty() ? "" : loginPacket(m_options.digest);
            }
            post([ticket, connection](Wire& self) { self.onConnected(ticket, connection); });
            const auto connectedAt = Clock::now();
            carry(*server, ticket.timeout, waiter);
            post([at = Clock::now()](Wire& self) { self.onDisconnected(at); });
            // Each connection begins with reading everything, which a server that keeps failing must be spared.
            pause = Clock::now() - connectedAt > 10s
                        ? 20ms
                        : std::min(std::max<Milliseconds>(pause * 2, 20ms), ticket.timeout / 3);
            waiter.sleep(pause);
        } catch (const std::runtime_error&) {
            // We are stopping, or descriptors have run out, or the answer was not ZooKeeper's.
            std::this_thread::sleep_for(stop.stop_requested() ? 0ms : 50ms);
        }
    }
}

/// Moves bytes both ways until the connection is over.
void Wire::carry(ServerConnection& server, Milliseconds timeout, Waiter& waiter)
{
    auto& stream = *server.stream;
    auto& input = server.receivedSince;
    std::string output;
    auto heardAt = Clock::now();
    auto pingAt = heardAt + timeout / 3;
    try {
        while (takeOutput(output)) {
            if (Clock::now() >= pingAt) {
                output += pingPacket();
                pingAt = Clock::now() + timeout / 3;
            }
            // A server that has closed may have sent the reason first, so reading goes on.
            if (!stream.send(output))
                output.clear();
            std::array ends{
                pollfd{stream.descriptor(), static_cast<short>(POLLIN | (output.empty() ? 0 : POLLOUT)), 0},
                pollfd{m_alarm.get(), POLLIN, 0}};
            const auto silentAt = heardAt + timeout * 2 / 3;
            waiter.setDeadline(std::min(pingAt, silentAt));
            waiter.wait(ends);
            if ((ends[0].revents & ~POLLOUT) != 0) {
                const bool isOpen = stream.receive(input);
                heardAt = Clock::now();
                if (!passOnPackets(input) || !isOpen)
                    return;
            } else if (Clock::now() >= silentAt) {
                return;
            }
        }
    } catch (const Error& error) {
        if (error.cause() == Cause::Closed)
            sayGoodbye(stream, std::move(output));
    }
}

/// False if the executor has given the connection up.
bool Wire::takeOutput(std::string& output)
{
    eventfd_t ignored = 0;
    eventfd_read(m_alarm.get(), &ignored);
    const std::scoped_lock lock(m_mutex);
    output += m_output;
    m_output.clear();
    return m_connection != 0;
}

/// Hands the whole packets at the start of the input to the executor. False if the connection must end.
bool Wire::passOnPackets(std::string& input)
{
    std::size_t whole = 0;
    while (input.size() >= whole + 4) {
        const auto length = integerAt(input, whole);
        if (length < 0 || length > maxPacketBytes)
            return false;
        if (input.size() - whole - 4 < static_cast<std::size_t>(length))
            break;
        whole += 4 + static_cast<std::size_t>(length);
    }
    if (whole == 0)
        return true;
    if (m_bytesWaiting > maxBytesWaiting)
        return false;
    m_bytesWaiting += whole;
    auto packets = std::exchange(input, input.substr(whole));
    packets.resize(whole);
    post([packets = std::move(packets), at = Clock::now()](Wire& self) {
        self.m_bytesWaiting -= packets.size();
        self.onPackets(packets, at);
    });
    return true;
}

void Wire::post(std::function<void(Wire&)> task)
{
    m_executor.post([weak = weak_from_this(), task = std::move(task)] {
        if (const auto self = weak.lock(); self && !self->m_isAbandoned)
            task(*self);
    });
}

void Wire::onConnected(const SessionTicket& ticket, std::uint64_t connection)
{
    m_ticket = ticket;
    m_knownConnection = connection;
    m_listener.onState(SessionState::Connected, Clock::now());
}

void Wire::onDisconnected(Clock::time_point at)
{
    m_knownConnection = 0;
    m_listener.onState(SessionState::Disconnected, at);
    for (auto left = m_calls.size(); left > 0 && !m_isAbandoned; --left) {
        const auto call = std::move(m_calls.front());
        m_calls.pop_front();
        call.completion(Reply{.code = Code::ConnectionLoss, .path = call.request.path});
    }
}

void Wire::onPackets(std::string_view bytes, Clock::time_point at)
{
    try {
        for (JuteView packets(bytes); packets.left() > 0 && m_knownConnection != 0 && !m_isAbandoned;)
            onPacket(JuteView(packets.bytes()), at);
    } catch (const Malformed&) {
        hangUp();
    }
}

void Wire::onPacket(JuteView packet, Clock::time_point at)
{
    const auto header = decodeHeader(packet);
    if (toCode(header.status) == Code::SessionExpired) {
        m_refusal = refusalBy(header.status);
        return m_listener.onState(SessionState::Expired, at);
    }
    if (header.xid == pingXid || header.xid == loginXid)
        return;
    if (header.xid == eventXid) {
        if (auto event = decodeEvent(packet, m_chroot)) {
            event->receivedAt = at;
            m_listener.onWatch(*event);
        }
        return;
    }
    if (m_calls.empty() || m_calls.front().xid != header.xid)
        throw Malformed();
    auto reply = decodeReply(m_calls.front().request, header.status, packet);
    // A request that was throttled or moved counts as a lost connection, so the connection must end too.
    if (reply.interrupted())
        return hangUp();
    m_lastSeen = std::max(m_lastSeen.load(), header.zxid);
    const auto completion = std::move(m_calls.front().completion);
    m_calls.pop_front();
    completion(std::move(reply));
}

void Wire::hangUp()
{
    const std::scoped_lock lock(m_mutex);
    if (m_knownConnection == m_connection)
        m_connection = 0;
    m_knownConnection = 0;
    eventfd_write(m_alarm.get(), 1);
}

void Wire::submit(const Request& request, Session::Completion completion)
{
    m_lastXid = m_lastXid % (std::numeric_limits<int>::max() - 1) + 1;
    const auto packet = requestPacket(m_lastXid, request, m_chroot);
    if (packet.empty())
        return post([completion = std::move(completion), path = request.path](Wire&) {
            completion(Reply{.code = Code::BadArguments, .path = path});
        });
    m_calls.push_back({m_lastXid, request, std::move(completion)});
    // If the connection is over, the executor has yet to hear of it, and fails the call then.
    const std::scoped_lock lock(m_mutex);
    if (m_knownConnection == 0 || m_knownConnection != m_connection)
        return;
    if (m_output.empty())
        eventfd_write(m_alarm.get(), 1);
    m_output += packet;
}

void Wire::tryNewestCall(Session::Completion completion)
{
    submit(Request::create("/"), std::move(completion));
}

std::vector<Session::Completion> Wire::abandon()
{
    m_isAbandoned = true;
    std::vector<Session::Completion> unanswered;
    for (auto& call : std::exchange(m_calls, {}))
        unanswered.push_back(std::move(call.completion));
    return unanswered;
}

void Wire::close()
{
    m_thread = {};
}

} // namespace lockscope::zk
