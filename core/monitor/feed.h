#pragma once

#include "lockscope/analysis/turns/tracker.h"
#include "lockscope/monitor/mirror.h"
#include "lockscope/monitor/sleep_detector.h"

namespace lockscope::monitor {

/// The live source. It turns a mirror's listings into a tracker's edits, and tells the tracker of the times in
/// which nothing was seen. Use it on its executor only.
class Feed {
public:
    struct Options {
        zk::SessionOptions session;
        Limits limits;
        bool follow;
    };

    /// It starts paused. `onProgress` is called when there is something new to show.
    Feed(zk::Executor& executor, Options options, analysis::Tracker& tracker, std::function<void()> onProgress);

    void configure(std::vector<std::string> roots, analysis::Rules rules);
    void setPaused(bool paused);
    /// See `Skimming::except`.
    void skimBusyQueues(std::optional<std::string> except);
    /// Some clients write their name into their node only once they hold. It is watched if the hold lasts.
    void noteNewHolder(const analysis::Contender& holder);
    /// To be called once a second.
    void tick();
    /// Opens or closes the gap as the mirror's state demands, and returns the state to show.
    analysis::Link updateLink();

    /// Null while paused.
    [[nodiscard]] const Mirror* mirror() const { return m_mirror.get(); }

private:
    struct HeldBack {
        Listing listing;
        int times = 0;
    };

    void startMirror();
    void onListing(const Listing& listing);
    [[nodiscard]] bool awaitsCompanion(const std::string& path) const;
    void applyHeldBack(const std::string& path);
    void commit(bool live);
    void dropLeftovers();
    void checkForSleep();

    zk::Executor& m_executor;
    const Options m_options;
    analysis::Tracker& m_tracker;
    const std::function<void()> m_onProgress;
    SleepDetector m_sleep;
    std::unique_ptr<Mirror> m_mirror;
    zk::Timer m_restartTimer{m_executor};
    std::optional<std::string> m_skimExcept;
    std::map<std::string, HeldBack> m_heldBack;
    std::deque<analysis::Contender> m_newHolders;
    Time m_forgotAt = now();
    bool m_wasLive = false;
    bool m_hasLeftovers = false; ///< The tree may have folders that only an earlier mirror knew.
};

} // namespace lockscope::monitor
