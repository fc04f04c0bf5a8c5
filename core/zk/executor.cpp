#include "lockscope/zk/executor.h"

#include "lockscope/zk/detail/resources.h"
#include "lockscope/zk/idle_condition.h"

#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace lockscope::zk {

struct Executor::Queue {
    std::mutex mutex;
    IdleCondition changed;
    std::vector<Task> tasks;
    std::map<TimerId, Task> timers;
    std::uint64_t nextTimer = 0;
    bool stopping = false;
    std::atomic<std::thread::id> runner; ///< Changed under the mutex.
    bool waitsForOtherRunner = false;
    bool onlyCallersWait = true;

    void serve();
    void runDueTimers(std::unique_lock<std::mutex>& lock);
    void runTasks(std::unique_lock<std::mutex>& lock) noexcept;
};

void Executor::Queue::runDueTimers(std::unique_lock<std::mutex>& lock)
{
    const auto now = Clock::now();
    while (!stopping && !timers.empty() && timers.begin()->first.first <= now) {
        auto timer = timers.extract(timers.begin());
        lock.unlock();
        timer.mapped()();
        timer = {};
        lock.lock();
    }
}

void Executor::Queue::runTasks(std::unique_lock<std::mutex>& lock) noexcept
{
    auto batch = std::exchange(tasks, {});
    onlyCallersWait = true;
    lock.unlock();
    for (auto& task : batch)
        std::exchange(task, nullptr)();
    lock.lock();
}

void Executor::Queue::serve()
{
    std::unique_lock lock(mutex);
    while (true) {
        waitsForOtherRunner = true;
        changed.wait(lock, [this] { return runner == std::thread::id(); });
        waitsForOtherRunner = false;
        runner = std::this_thread::get_id();
        for (runDueTimers(lock); !tasks.empty(); runDueTimers(lock))
            runTasks(lock);
        runner = std::thread::id();
        if (stopping)
            return;
        if (timers.empty())
            changed.wait(lock);
        else
            changed.wait_until(lock, Clock::time_point(timers.begin()->first.first));
    }
}

Executor::Executor() : m_queue(std::make_shared<Queue>())
{
    try {
        m_thread = std::thread([queue = m_queue] { queue->serve(); });
    } catch (const std::system_error& error) {
        throw outOfThreads(error);
    }
}

Executor::~Executor()
{
    stop();
}

bool Executor::post(Task task)
{
    // The task may end in this executor's destruction before the notification has been made.
    const auto queue = m_queue;
    {
        const std::scoped_lock lock(queue->mutex);
        if (queue->stopping)
            return false;
        queue->tasks.push_back(std::move(task));
        queue->onlyCallersWait = false;
    }
    queue->changed.notify_one();
    return true;
}

bool Executor::dispatch(Task task, Origin origin)
{
    const auto queue = m_queue;
    std::unique_lock lock(queue->mutex);
    if (queue->stopping)
        return false;
    if (queue->runner != std::thread::id() || !queue->tasks.empty()) {
        // The thread that is running tasks, or the one that posted those, will wake the executor.
        queue->tasks.push_back(std::move(task));
        queue->onlyCallersWait &= origin == Origin::Caller;
        return true;
    }
    queue->runner = std::this_thread::get_id();
    lock.unlock();
    [&]() noexcept { std::exchange(task, nullptr)(); }();
    lock.lock();
    // A grant often wakes a caller, who releases before this task has ended, so we run callers' tasks too. We
    // leave all others to the executor: they might wait for this very thread to end, or for a mutex that a caller
    // holds.
    if (origin == Origin::Server && !queue->tasks.empty() && queue->onlyCallersWait)
        queue->runTasks(lock);
    queue->runner = std::thread::id();
    if (queue->waitsForOtherRunner || !queue->tasks.empty())
        queue->changed.notify_one();
    return true;
}

bool Executor::isCurrent() const
{
    return m_queue->runner == std::this_thread::get_id();
}

void Executor::run(const Task& task)
{
    if (isCurrent())
        return task();
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    auto done = packaged->get_future();
    if (post([packaged] { (*packaged)(); }))
        done.get();
}

Executor::TimerId Executor::postAt(Clock::time_point due, Task task)
{
    const std::scoped_lock lock(m_queue->mutex);
    const TimerId id{due, ++m_queue->nextTimer};
    const auto added = m_queue->timers.emplace(id, std::move(task)).first;
    if (added == m_queue->timers.begin())
        m_queue->changed.notify_one();
    return id;
}

void Executor::cancel(TimerId timer)
{
    std::unique_lock lock(m_queue->mutex);
    const auto cancelled = m_queue->timers.extract(timer);
    lock.unlock();
}

void Executor::stop()
{
    {
        const std::scoped_lock lock(m_queue->mutex);
        if (m_queue->stopping)
            return;
        m_queue->stopping = true;
    }
    m_queue->changed.notify_one();
    if (isCurrent())
        m_thread.detach();
    else
        m_thread.join();
}

void Timer::startAt(Clock::time_point due, Executor::Task task)
{
    cancel();
    m_pending = true;
    m_id = m_executor.postAt(due, [this, task = std::move(task)] {
        m_pending = false;
        task();
    });
}

void Timer::cancel()
{
    if (m_pending)
        m_executor.cancel(m_id);
    m_pending = false;
}

} // namespace lockscope::zk
