#include "lockscope/locks/detail/runtime/session_keeper.h"

#include <utility>

namespace lockscope::locks {

using zk::Clock;

SessionKeeper::SessionKeeper(zk::Executor& executor, const zk::SessionOptions& options, Listener listener,
                             std::atomic<Clock::time_point>& publishedDeadline)
    : m_executor(executor), m_listener(std::move(listener)), m_publishedDeadline(publishedDeadline),
      m_beat(executor), m_deadline(executor)
{
    m_session =
        zk::openSession(m_executor, options,
                        {[this](const zk::SessionEvent& event) { onState(event); }, m_listener.session.onWatch});
}

void SessionKeeper::submit(zk::Request request, zk::Session::Completion completion)
{
    const bool isWrite = request.isWrite();
    // The session may answer the removal of a watch by itself, which says nothing about the server.
    const bool reachesServer = request.op != zk::Op::UnwatchData && request.op != zk::Op::UnwatchChildren;
    m_session->submit(std::move(request), [this, isWrite, reachesServer, sentAt = Clock::now(),
                                           completion = std::move(completion)](zk::Reply&& reply) {
        if (reachesServer && !reply.interrupted() && reply.code != zk::Code::BadArguments)
            m_clock.noteReply(sentAt, Clock::now());
        if (isWrite && reply.ok())
            noteCommit(sentAt);
        completion(std::move(reply));
    });
}

void SessionKeeper::onState(const zk::SessionEvent& event)
{
    m_connected = event.state == zk::SessionState::Connected;
    m_healthy = false;
    m_beat.cancel();
    if (m_connected) {
        m_clock.noteConnected(event.dialledAt, event.timeout);
        m_beat.start(m_clock.renewalInterval(), [this] { onBeat(); });
    } else if (event.state == zk::SessionState::Disconnected) {
        m_resuming = true;
    } else {
        m_resuming = false;
        m_clock = {};
        m_deadline.cancel();
    }
    m_listener.session.onState(event);
    m_listener.onHealthChanged();
    // This proof queues behind the requests that check the nodes after a disconnect.
    if (m_connected && m_resuming)
        prove();
}

void SessionKeeper::onBeat()
{
    m_beat.start(m_clock.renewalInterval(), [this] { onBeat(); });
    const auto now = Clock::now();
    if (m_provingSince) {
        if (now - *m_provingSince > m_clock.beat() / 2 && m_healthy) {
            m_healthy = false;
            m_listener.onHealthChanged();
        }
    } else if (m_resuming || m_listener.wantsProof()) {
        prove();
    } else if (now - m_clock.lastContact() > m_clock.beat() * 3 / 2) {
        // This replaces the C client's ping, whose reply we would never see.
        submit(zk::Request::exists("/"), [](zk::Reply&&) {});
    }
}

void SessionKeeper::proveSoon()
{
    if (!m_healthy || Clock::now() - m_clock.lastCommit() > m_clock.renewalInterval())
        prove();
}

// A multi goes through the quorum even if it only checks, and even if the check is refused.
void SessionKeeper::prove()
{
    if (m_provingSince || !m_connected)
        return;
    m_provingSince = Clock::now();
    submit(zk::Request::multi({zk::Request::check("/")}), [this](zk::Reply&& reply) {
        const auto sentAt = *std::exchange(m_provingSince, std::nullopt);
        if (reply.ok() || reply.code == zk::Code::NoAuth || reply.code == zk::Code::NoNode) {
            m_resuming = false;
            noteCommit(sentAt);
        }
    });
}

void SessionKeeper::noteCommit(Clock::time_point sentAt)
{
    // After a freeze the reply can come before the overdue timer, and must not revive a lease.
    if (m_deadline.isPending() && Clock::now() >= m_clock.deadline())
        m_listener.onDeadlinePassed();
    const auto before = m_clock.deadline();
    m_clock.noteCommit(sentAt);
    if (m_clock.deadline() != before) {
        m_publishedDeadline = m_clock.deadline();
        m_deadline.startAt(m_clock.deadline(), m_listener.onDeadlinePassed);
    }
    const bool wasHealthy = m_healthy;
    m_healthy = m_connected && !m_resuming;
    if (m_healthy != wasHealthy || m_clock.deadline() != before)
        m_listener.onHealthChanged();
}

} // namespace lockscope::locks
