#pragma once

#include "lockscope/monitor/source/event_queue.h"

namespace lockscope::monitor {

/// The source for servers from 3.6 on. It has one watch for each root, which tells of every change below it.
class WatchSource final : public Source {
public:
    /// `onOldServer` is called if the server lacks the calls. It may not destroy the source.
    WatchSource(zk::Executor& executor, const SourceOptions& options, analysis::Tracker& tracker,
                Listener listener, std::function<void()> onOldServer);

    void addRoot(const std::string& path) override;
    void addDirectory(const std::string& path) override;
    void watchData(const std::string& path) override;
    void tick() override;
    analysis::Link updateLink() override;
    void reachLeader(std::function<void()> onAnswer) override;

    [[nodiscard]] const zk::SessionEvent& session() const override { return m_status; }
    [[nodiscard]] std::optional<Error> failure() const override { return m_status.failure; }
    [[nodiscard]] bool keeps(std::string_view path) const override { return m_copy.wantsChildrenOf(path); }
    [[nodiscard]] std::vector<std::string> missingRoots() const override;
    [[nodiscard]] std::size_t watchCount() const override;
    [[nodiscard]] bool isExact() const override { return m_queue && m_queue->hiddenFolders().empty(); }
    [[nodiscard]] std::size_t expectedNodes() const override;
    [[nodiscard]] Time seenUntil() const override
    {
        return (m_queue ? m_queue->oldest() : std::nullopt).value_or(now());
    }
    [[nodiscard]] Time lastContact() const override
    {
        return (m_queue ? m_queue->oldest() : std::nullopt).value_or(m_lastHeard);
    }

private:
    void onState(const zk::SessionEvent& event);
    void onWatch(const zk::WatchEvent& event);
    void ask(zk::Request request, std::function<void(const zk::Reply&)> onReply);
    void probe();
    void load();
    void follow(const std::string& path);
    void loseTrack();
    void count(const std::string& root);
    void checkForHiddenChanges();
    [[nodiscard]] bool isLoading() const;
    [[nodiscard]] bool isCovered(const std::string& path) const;

    zk::Executor& m_executor;
    const SourceOptions m_options;
    analysis::Tracker& m_tracker;
    const Listener m_listener;
    const std::function<void()> m_onOldServer;
    TreeCopy m_copy;
    zk::SessionEvent m_status;
    Time m_lastHeard{};
    int m_interruptedProbes = 0;
    bool m_knowsServer = false;
    bool m_wasLive = false;
    bool m_isCatchingUp = false;

    /// For each root, how many nodes it should have by the last count and the events since.
    std::map<std::string, std::int64_t, std::less<>> m_counts;
    std::string m_lastCounted;
    zk::Clock::time_point m_nextCount;
    bool m_hasMissedEvents = false;
    std::optional<zk::Clock::time_point> m_checkBegan;
    std::size_t m_hiddenBeforeCheck = 0;
    zk::Clock::duration m_pauseAfterCheck{};
    zk::Clock::time_point m_nextCheck;
    zk::Clock::time_point m_nextRetry;

    zk::Timer m_reloadTimer{m_executor};
    std::unique_ptr<zk::Session> m_session;
    std::unique_ptr<EventQueue> m_queue; ///< Null while the events are not followed.
};

} // namespace lockscope::monitor
