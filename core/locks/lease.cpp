#include "lockscope/locks/lease.h"

#include "lockscope/locks/detail/runtime/holding.h"

namespace lockscope {
namespace locks {

Holding::Holding(std::shared_ptr<Driver> driver, std::shared_ptr<Ticket> ticket, std::thread::id owner)
    : grants(ticket->grants), m_driver(std::move(driver)), m_ticket(std::move(ticket)), m_owner(owner)
{
}

Holding::~Holding()
{
    m_ticket->become(LeaseState::Released);
    m_driver->stop(*m_ticket, Outcome::Released);
    const bool waitsForServer = m_waitsForServer && m_driver->sessionStatus().state == zk::SessionState::Connected;
    std::unique_lock lock(m_ticket->mutex);
    m_ticket->released = true;
    if (m_driver->isOwnThread())
        return;
    // The wait has a limit, because a silent link takes much longer to be noticed.
    if (waitsForServer)
        m_ticket->changed.wait_for(lock, m_ticket->margin, [this] { return m_ticket->cleanUpEnded; });
    // The callback may use objects that the caller is about to destroy. This wait has a limit too, because the
    // callback may itself be waiting for this thread.
    const auto& runner = m_ticket->revocationThread;
    const auto hasEnded = [&] { return runner == std::thread::id() || runner == std::this_thread::get_id(); };
    if (!hasEnded())
        m_ticket->changed.wait_for(lock, m_ticket->margin * 6, hasEnded);
}

LeaseState Holding::state() const
{
    // A process that was frozen gets here before the session's thread has noticed anything.
    if (zk::Clock::now() >= deadline() && m_ticket->become(LeaseState::Lost))
        m_driver->noticeLoss(m_ticket);
    return m_ticket->state;
}

} // namespace locks

Lease::Lease(std::shared_ptr<locks::Holding> holding)
    : m_holding(std::move(holding)), m_grants(m_holding->grants), m_lost(m_holding->ticket().lost.get_token()),
      m_margin(m_holding->ticket().margin)
{
}

Lease& Lease::operator=(Lease&& other) noexcept = default;
Lease::~Lease() = default;

void Lease::release()
{
    checkReleasable();
    m_holding.reset();
}

void Lease::releaseInBackground()
{
    checkReleasable();
    // An inner lease of a re-entrant lock must not decide for the outer one.
    if (m_holding.use_count() == 1)
        m_holding->skipWaitForServer();
    m_holding.reset();
}

void Lease::checkReleasable() const
{
    if (!m_holding)
        throw Error(Cause::NotHeld, "The lock was released more often than it was acquired.");
    if (m_holding->owner() != std::thread::id() && m_holding->owner() != std::this_thread::get_id())
        throw Error(Cause::WrongThread,
                    "A re-entrant lock must be released by the thread that acquired it: " + node());
}

LeaseState Lease::state() const
{
    return m_holding ? m_holding->state() : LeaseState::Released;
}

zk::Clock::time_point Lease::validUntil() const
{
    // The deadline is read first, because a later one could be that of the next session.
    const auto deadline = m_holding ? m_holding->deadline() : zk::Clock::time_point();
    const auto current = state();
    return current == LeaseState::Held || current == LeaseState::Suspended ? deadline : zk::Clock::time_point();
}

bool Lease::nodeWasDeleted() const
{
    return m_holding && m_holding->ticket().nodeDeleted;
}

std::optional<Intruder> Lease::intruder() const
{
    if (!m_holding)
        return {};
    const std::scoped_lock lock(m_holding->ticket().mutex);
    return m_holding->ticket().intruder;
}

bool Lease::revocationRequested() const
{
    return m_holding && m_holding->ticket().revocationRequested;
}

} // namespace lockscope
