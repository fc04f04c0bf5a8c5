#include "lockscope/zk/detail/closer.h"

#include "lockscope/zk/transport/waiter.h"

#include <utility>
#include <zookeeper/zookeeper.h>

// From zookeeper_log.h, which does not compile unless its own folder is on the include path.
extern "C" ZooLogLevel logLevel;

namespace lockscope::zk {
namespace {

constexpr std::chrono::milliseconds longestSilence{400};
constexpr std::chrono::milliseconds lingerTime{100};
// On a silent link, the C client gives up after 1.5 s.
constexpr std::chrono::milliseconds longestClose{2500};

} // namespace

void Closer::close(_zhandle* handle, std::shared_ptr<void> context)
{
    std::unique_lock lock(m_mutex);
    m_handle = handle;
    // At this level, which the application may set, the callback thread would log through the handle it has freed.
    m_stage = logLevel == ZOO_LOG_LEVEL_DEBUG ? Stage::ClosingOutside : Stage::Draining;
    m_changed.notify_all();
    if (m_stage == Stage::Draining)
        requestLastCallback();
    lock.unlock();

    if (m_callbackThread == std::this_thread::get_id())
        std::thread([this, context = std::move(context)] { finish(context); }).detach();
    else
        finish(context);
}

// Replies keep their order, so this one is the last. A handle that refuses it makes a final callback instead.
void Closer::requestLastCallback()
{
    const auto drained = [](int, const ::Stat*, const void* self) {
        auto* closer = static_cast<Closer*>(const_cast<void*>(self));
        closer->enterCallback();
        closer->closeInside();
    };
    zoo_aexists(m_handle, "/", 0, drained, this);
}

void Closer::finish(const std::shared_ptr<void>& context)
{
    std::unique_lock lock(m_mutex);
    while (m_stage != Stage::ClosingOutside) {
        m_heardCallback = false;
        if (m_changed.wait_for(lock, longestSilence, [this] { return m_stage == Stage::Closed; }))
            return;
        if (m_stage == Stage::Draining && !m_heardCallback)
            m_stage = Stage::ClosingOutside;
    }
    lock.unlock();
    closeOutside(context);
}

// The close waits for the C client's own thread, which may be hanging in a name lookup.
void Closer::closeOutside(const std::shared_ptr<void>& context)
{
    try {
        Waiter waiter({});
        waiter.setDeadline(context ? Clock::now() + longestClose : Clock::time_point::max());
        waiter.waitFor([handle = m_handle, context] { zookeeper_close(handle); });
    } catch (const Error&) {
        // There is no thread or descriptor to spare.
        zookeeper_close(m_handle);
    }
}

void Closer::enterCallback()
{
    m_callbackThread.store(std::this_thread::get_id(), std::memory_order_relaxed);
    if (!hasBegun())
        return;
    m_heardCallback = true;
    // Nothing shows when the C client has stopped queueing, so this thread stays for a while to take the rest.
    if (m_stage == Stage::ClosingOutside && !m_lingered) {
        m_lingered = true;
        std::this_thread::sleep_for(lingerTime);
    }
}

void Closer::leaveFinalCallback()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return hasBegun(); });
    lock.unlock();
    closeInside();
}

void Closer::closeInside()
{
    std::unique_lock lock(m_mutex);
    if (m_stage != Stage::Draining)
        return;
    m_stage = Stage::ClosingInside;
    // The C client detaches this thread, which goes on to empty the queue, tell the server and free the handle.
    thread_local const std::shared_ptr<void> atThreadExit(nullptr, [this](void*) {
        const std::scoped_lock exitLock(m_mutex);
        m_stage = Stage::Closed;
        m_changed.notify_all();
    });
    lock.unlock();
    zookeeper_close(m_handle);
}

} // namespace lockscope::zk
