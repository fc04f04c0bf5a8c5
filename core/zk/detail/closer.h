#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>

struct _zhandle;

namespace lockscope::zk {

/// Closes a handle of the C client inside its last callback.
///
/// Calling `zookeeper_close` from another thread has two faults. The callback thread can end while work is still
/// being queued for it, and that work leaks. And the client hangs up at the first reply that it gets, so the
/// server may never read that the session is over.
class Closer {
public:
    /// Returns when no callback can follow. Inside a callback, or if a name lookup hangs, it returns sooner and
    /// keeps `context` until then.
    void close(_zhandle* handle, std::shared_ptr<void> context);
    [[nodiscard]] bool hasBegun() const { return m_stage != Stage::Open; }

    /// Every callback must call this first.
    void enterCallback();
    /// The callback that reports the session's end must call this last. It waits for `close`.
    void leaveFinalCallback();

private:
    enum class Stage : std::uint8_t { Open, Draining, ClosingInside, ClosingOutside, Closed };

    void requestLastCallback();
    void closeInside();
    void finish(const std::shared_ptr<void>& context);
    void closeOutside(const std::shared_ptr<void>& context);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::atomic<Stage> m_stage = Stage::Open; ///< Changed under the mutex.
    std::atomic<std::thread::id> m_callbackThread;
    std::atomic<bool> m_heardCallback = false;
    bool m_lingered = false;
    _zhandle* m_handle = nullptr;
};

} // namespace lockscope::zk
