#include "lockscope/zk/executor.h"

#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace lockscope::zk {

struct Executor::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Task> tasks;
    std::map<TimerId, Task> timers;
    std::uint64_t nextTimer = 0;
    bool stopping = false;

    void serve();
    void runDueTimers(std::unique_lock<std::mutex>& lock);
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

void Executor::Queue::serve()
{
    std::vector<Task> batch;
    std::unique_lock lock(mutex);
    while (true) {
        runDueTimers(lock);
        if (!tasks.empty()) {
            batch.swap(tasks);
            lock.unlock();
            for (auto& task : batch)
                std::exchange(task, nullptr)();
            batch.clear();
            lock.lock();
        } else if (stopping) {
            return;
        } else if (timers.empty()) {
            changed.wait(lock);
        } else {
            const auto due = timers.begin()->first.first;
            changed.wait_until(lock, due);
        }
    }
}

Executor::Executor()
    : m_queue(std::make_shared<Queue>()), m_thread([queue = m_queue] { queue->serve(); }),
      m_threadId(m_thread.get_id())
{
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
    }
    queue->changed.notify_one();
    return true;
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
    m_queue->timers.emplace(id, std::move(task));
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
        if (std::exchange(m_queue->stopping, true))
            return;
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
    if (std::exchange(m_pending, false))
        m_executor.cancel(m_id);
}

} // namespace lockscope::zk
