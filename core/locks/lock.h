#pragma once

#include "lockscope/locks/client.h"
#include "lockscope/locks/lease.h"
#include "lockscope/locks/recipe.h"

#include <map>
#include <mutex>

namespace lockscope {

namespace locks {
struct Ticket;
}

struct AcquireOptions {
    Mode mode = Mode::Exclusive;
    /// Unset waits for ever; zero tries once.
    std::optional<zk::Milliseconds> timeout{};
    std::stop_token stop{};
    /// Names the holder in monitors. At most 1,000 bytes.
    std::string label{};
    /// Opts in to revocation: called once, on the client's callback thread, if someone asks the holder to release.
    /// It never starts after the release, and a release on another thread waits for it for up to one session
    /// timeout.
    std::function<void()> onRevocation{};
    /// Loses the lease if a client that ignores our node enters. It costs the holder a listing for each newcomer.
    bool watchesForIntruders = false;
    /// Takes the place of this machine's name in the nodes' names of the `shared` recipe.
    std::string host{};
};

/// Whether `AcquireOptions::host` may be this.
bool isHostName(std::string_view name);

/// With neither member set, the lock was busy, or the attempt timed out or was cancelled.
struct AcquireResult {
    std::optional<Lease> lease{};
    std::optional<Error> error{};
};

/// A lock of any recipe. Many threads may share one object, and its leases may outlive it.
class Lock {
public:
    /// Throws Error if the spec cannot work.
    Lock(Client& client, LockSpec spec);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

    /// These throw Error if the server is out of reach, the session ends or the node is deleted while they wait.
    [[nodiscard]] Lease acquire(Mode mode = Mode::Exclusive);
    [[nodiscard]] std::optional<Lease> acquire(std::stop_token stop, Mode mode = Mode::Exclusive);
    [[nodiscard]] std::optional<Lease> tryAcquire(Mode mode = Mode::Exclusive);
    [[nodiscard]] std::optional<Lease> tryAcquireFor(zk::Milliseconds timeout, Mode mode = Mode::Exclusive);
    [[nodiscard]] std::optional<Lease> acquireWith(const AcquireOptions& options);

    /// Returns at once; `done` is called once, on the client's callback thread. The lease belongs to no thread,
    /// so it is never re-entered.
    void acquireAsync(const AcquireOptions& options, std::function<void(AcquireResult)> done);

    [[nodiscard]] const std::vector<LockSpec>& specs() const { return m_specs; }

protected:
    Lock(Client& client, std::vector<LockSpec> specs);

private:
    using HoldingPointer = std::shared_ptr<locks::Holding>;

    [[nodiscard]] std::shared_ptr<locks::Ticket> makeTicket(const AcquireOptions& options,
                                                            const locks::Holding* downgrading) const;
    HoldingPointer heldByThisThread(Mode mode);

    std::shared_ptr<locks::Driver> m_driver;
    std::vector<LockSpec> m_specs;
    std::mutex m_mutex;
    // Not keyed by std::thread::id, which a new thread can inherit from one that has ended.
    std::map<std::pair<std::uint64_t, Mode>, std::weak_ptr<locks::Holding>> m_holdings;
};

/// Several paths as one lock: all or none, always taken in the order of their names so that two cannot deadlock.
class MultiLock : public Lock {
public:
    MultiLock(Client& client, std::vector<LockSpec> specs) : Lock(client, std::move(specs)) {}
};

} // namespace lockscope
