#include "lockscope/zk/transport/waiter.h"

#include "lockscope/zk/detail/resources.h"

#include <algorithm>
#include <future>
#include <sys/eventfd.h>
#include <thread>

namespace lockscope::zk {

using namespace std::chrono_literals;

Waiter::Waiter(const std::stop_token& stop)
    : m_stopped(eventfd(0, EFD_CLOEXEC)), m_onStop(stop, [this] { eventfd_write(m_stopped.get(), 1); })
{
}

bool Waiter::wait(std::span<pollfd> descriptors)
{
    std::vector<pollfd> all(descriptors.begin(), descriptors.end());
    all.push_back({m_stopped.get(), POLLIN, 0});
    while (true) {
        const auto left =
            std::chrono::ceil<Milliseconds>(std::clamp<Clock::duration>(m_deadline - Clock::now(), 0s, 1h));
        const int ready = poll(all.data(), all.size(), static_cast<int>(left.count()));
        if (all.back().revents != 0)
            throw Error(Cause::Closed, "Connecting was cancelled.");
        std::copy(all.begin(), all.end() - 1, descriptors.begin());
        // A peer that keeps sending must not get past the deadline either.
        if (ready > 0 || left == 0s)
            return left > 0s;
    }
}

bool Waiter::wait(int descriptor, short events)
{
    pollfd one{descriptor, events, 0};
    return wait({&one, 1});
}

void Waiter::sleep(Milliseconds duration)
{
    const auto deadline = std::exchange(m_deadline, Clock::now() + duration);
    wait({});
    m_deadline = deadline;
}

bool Waiter::waitFor(std::function<void()> call)
{
    const auto done = std::make_shared<Descriptor>(eventfd(0, EFD_CLOEXEC));
    std::packaged_task<void()> task(std::move(call));
    auto result = task.get_future();
    std::thread thread;
    try {
        thread = std::thread([task = std::move(task), done]() mutable {
            task();
            eventfd_write(done->get(), 1);
        });
    } catch (const std::system_error& error) {
        throw outOfThreads(error);
    }
    bool isDone = false;
    // The thread is joined if it has finished, and is otherwise left behind, also when the wait throws.
    const std::shared_ptr<void> settle(nullptr, [&](void*) {
        if (isDone)
            thread.join();
        else
            thread.detach();
    });
    isDone = wait(done->get(), POLLIN);
    if (isDone)
        result.get();
    return isDone;
}

} // namespace lockscope::zk
