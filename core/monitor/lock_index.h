#pragma once

#include "lockscope/monitor/snapshot.h"
#include "lockscope/monitor/timeline.h"

namespace lockscope::monitor {

struct DirectoryUpdate {
    std::string path;
    DirectoryPointer directory; ///< Null if it is gone.
    Time at{};
    bool live = false; ///< A watch reported it, so it has only just happened.
};

struct LockChange {
    enum class Kind : std::uint8_t { Queued, Acquired, Released, Left };

    Time at{};
    Kind kind = Kind::Queued;
    std::string lock;
    Contender contender; ///< Its `waitsFor` is cleared.

    [[nodiscard]] std::string_view id() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] Activity activity() const;
};

/// Turns directory updates into lock views, and remembers what it saw change. No I/O: replays use it too.
class LockIndex {
public:
    /// Records the directory. `refresh` must follow before the locks show it.
    void store(const DirectoryUpdate& update);
    std::vector<LockChange> refresh(const std::string& path, Time at, bool live);
    std::vector<LockChange> apply(const DirectoryUpdate& update);

    /// For the path and all below it. Null goes back to recognising.
    std::vector<LockChange> setDialect(const std::string& path, const Dialect* dialect, Time at);
    void observeServerTime(std::int64_t serverMilliseconds, Time seenAt)
    {
        m_clock.observe(serverMilliseconds, seenAt, true);
    }

    /// Without findings.
    [[nodiscard]] Snapshot snapshot(Time at) const;
    [[nodiscard]] DirectoryPointer directoryAt(std::string_view path) const;
    [[nodiscard]] const auto& directories() const { return m_directories; }
    [[nodiscard]] const auto& dialects() const { return m_dialects; }

private:
    void readAgain(const std::string& path, Time at, bool live, std::vector<LockChange>& changes);
    [[nodiscard]] LockSource sourceAt(std::string_view path) const;
    [[nodiscard]] bool isPartOfSemaphore(std::string_view path) const;
    [[nodiscard]] bool isWorthShowing(const LockView& lock, const LockView* before) const;

    std::map<std::string, DirectoryPointer, std::less<>> m_directories;
    std::map<std::string, LockPointer, std::less<>> m_locks;
    std::map<std::string, const Dialect*, std::less<>> m_dialects;
    ServerClock m_clock;
};

} // namespace lockscope::monitor
