#pragma once

#include "lockscope/locks/client.h"
#include "lockscope/locks/detail/recipes/lookout.h"
#include "lockscope/locks/detail/runtime/session_keeper.h"
#include "lockscope/locks/detail/runtime/ticket.h"
#include "lockscope/locks/detail/runtime/watch_table.h"
#include "lockscope/locks/machine.h"

namespace lockscope::locks {

/// Runs machines against one session. Its public functions may be called from any thread.
class Driver {
public:
    explicit Driver(const zk::SessionOptions& options);
    ~Driver();

    void start(const std::shared_ptr<Ticket>& ticket);
    void stop(const Ticket& ticket, Outcome reason);
    /// Tells the driver of a loss that the holder's own thread noticed first.
    void noticeLoss(const std::shared_ptr<Ticket>& ticket);
    /// Ends the session. Leases are lost and waiters fail.
    void close();
    /// Like `close`, but also safe in a stop callback, where the driver is in the middle of its work.
    static void closeSafely(const std::shared_ptr<Driver>& driver);

    /// Nothing once connected; otherwise why not.
    std::optional<Error> awaitConnection(std::stop_token stop);
    [[nodiscard]] zk::SessionEvent sessionStatus() const;
    [[nodiscard]] Counters counters() const { return {m_requests, m_wakeUps}; }
    /// Leases are lost from here on, unless the session is proved alive first.
    [[nodiscard]] zk::Clock::time_point deadline() const { return m_deadline; }
    [[nodiscard]] bool isOwnThread() const { return m_executor.isCurrent(); }

    /// Waits for the replies. They are all ConnectionLoss after the connect timeout, or once stop is requested.
    std::vector<zk::Reply> read(std::vector<zk::Request> requests, const std::stop_token& stop);

    /// Runs the user's code where it may block without holding up the session.
    void callBack(const std::function<void()>& callback);

private:
    struct Run {
        Run(std::shared_ptr<Ticket> ticket, zk::Executor& executor)
            : ticket(std::move(ticket)), timer(executor), gateTimer(executor)
        {
        }

        std::shared_ptr<Ticket> ticket;
        std::vector<Machine> machines;
        std::vector<Lookout> lookouts; ///< Their indices follow those of `machines`.
        zk::Timer timer;
        std::optional<std::stop_callback<std::function<void()>>> onCancel;
        Outcome ending = Outcome::None;
        zk::Timer gateTimer;
        std::string gateBlocker; ///< The node that a try is waiting for at a semaphore's gate.
        bool granted = false;
        bool settled = false;
    };

    void startCallbackThread();
    void begin(const std::shared_ptr<Ticket>& ticket);
    void onSession(const zk::SessionEvent& event);
    void onWatch(const zk::WatchEvent& event);
    void onHealthChanged();
    void onDeadlinePassed();
    template <class Work>
    void withRun(std::uint64_t id, Work work);
    template <class Work>
    void withEveryRun(Work work);

    void stepAll(Run& run, const Event& event);
    void stepOne(Run& run, std::size_t index, const Event& event);
    void submit(std::uint64_t id, std::size_t index, Action action);
    [[nodiscard]] Ownership ownershipOf(const zk::Reply& node, const Machine& seeker) const;
    void removeUnwantedWatches();
    void review(Run& run);
    void startNext(Run& run);
    void limitWaitOfTry(Run& run);
    void giveUpAt(Run& run, zk::Clock::time_point deadline);
    void offerGrant(Run& run);
    void watchForIntruders(Run& run);
    void loseToDeadline(Run& run);
    void end(Run& run, Outcome reason);
    void settle(Run& run, Outcome outcome);
    [[nodiscard]] std::optional<Error> errorFor(const Run& run, Outcome outcome) const;

    const zk::Milliseconds m_connectTimeout;
    const std::string_view m_permissionAdvice;
    std::atomic<std::uint64_t> m_nextId = 0;
    std::atomic<std::uint64_t> m_requests = 0;
    std::atomic<std::uint64_t> m_wakeUps = 0;
    std::atomic<zk::Clock::time_point> m_deadline{};

    mutable std::mutex m_mutex;
    std::condition_variable_any m_statusChanged;
    zk::SessionEvent m_status;
    std::unique_ptr<zk::Executor> m_callbacks;

    // Only tasks of `m_executor` use the members from here on.
    zk::Executor m_executor;
    std::map<std::uint64_t, Run> m_runs;
    std::set<std::uint64_t> m_entitled; ///< Runs whose machines hold, granted or waiting for proof.
    WatchTable m_watches;
    std::uint64_t m_sessionNumber = 0;
    std::unique_ptr<SessionKeeper> m_keeper;
};

} // namespace lockscope::locks
