#include "lockscope/locks/lockable.h"

#include <algorithm>

namespace lockscope {

const Lease& Lockable::lease(Mode mode)
{
    const std::scoped_lock guard(m_mutex);
    return newest(mode)->second;
}

bool Lockable::keep(std::optional<Lease> lease, Mode mode)
{
    if (!lease)
        return false;
    const std::scoped_lock guard(m_mutex);
    m_leases.emplace(std::pair(mode, std::this_thread::get_id()), std::move(*lease));
    return true;
}

void Lockable::release(Mode mode)
{
    std::unique_lock guard(m_mutex);
    auto entry = m_leases.extract(newest(mode));
    guard.unlock();
    entry.mapped().release();
}

Lockable::Leases::iterator Lockable::newest(Mode mode)
{
    const auto own = m_leases.equal_range({mode, std::this_thread::get_id()});
    if (own.first != own.second)
        return std::prev(own.second);
    const auto& path = m_lock.specs().front().path;
    if (std::any_of(m_leases.begin(), m_leases.end(),
                    [&](const auto& entry) { return entry.first.first == mode; }))
        throw Error(Cause::WrongThread, "The lock on " + path + " is held by another thread, not by this one.");
    throw Error(Cause::NotHeld, "The lock on " + path + " is not held: it was released more often than acquired.");
}

} // namespace lockscope
