#pragma once

#include "lockscope/zk/options.h"

#include <functional>
#include <memory>
#include <thread>

namespace lockscope::zk {

/// Runs tasks one at a time in the order posted, and timers when due. State that only its tasks touch needs no
/// lock.
class Executor {
public:
    using Task = std::function<void()>;
    using TimerId = std::pair<Clock::time_point, std::uint64_t>;

    /// Which thread submits a task: one of the library user's, or the one that delivers replies and events.
    enum class Origin : std::uint8_t { Caller, Server };

    /// Throws Error if no thread can be started.
    Executor();
    ~Executor();
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    /// Returns false, and drops the task, once the executor has stopped.
    bool post(Task task);
    /// Like `post`, but if the executor is idle the calling thread runs the task itself, which saves waking a
    /// thread.
    bool dispatch(Task task, Origin origin = Origin::Caller);
    /// Runs the task on the executor and waits for it.
    void run(const Task& task);
    TimerId postAt(Clock::time_point due, Task task);
    void cancel(TimerId timer);

    /// Runs what is already posted, drops the timers and ends the thread.
    void stop();
    /// Whether the caller is one of its tasks.
    [[nodiscard]] bool isCurrent() const;

private:
    struct Queue;
    // Shared with the thread, so that a task may destroy its own executor.
    std::shared_ptr<Queue> m_queue;
    std::thread m_thread;
};

/// At most one pending call, cancelled on destruction. Use it on the executor's thread only.
class Timer {
public:
    explicit Timer(Executor& executor) : m_executor(executor) {}
    ~Timer() { cancel(); }
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    void startAt(Clock::time_point due, Executor::Task task);
    void start(Clock::duration delay, Executor::Task task) { startAt(Clock::now() + delay, std::move(task)); }
    void cancel();
    [[nodiscard]] bool isPending() const { return m_pending; }

private:
    Executor& m_executor;
    Executor::TimerId m_id;
    bool m_pending = false;
};

} // namespace lockscope::zk
