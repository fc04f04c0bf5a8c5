#pragma once

#include "lockscope/monitor/source/mirror.h"

namespace lockscope::monitor {

/// The source for servers before 3.6. It compares a mirror's listings, so it misses the shortest turns.
class ListingSource final : public Source {
public:
    ListingSource(zk::Executor& executor, const SourceOptions& options, analysis::Tracker& tracker,
                  Listener listener);

    void addRoot(const std::string& path) override { m_mirror.addRoot(path); }
    void addDirectory(const std::string& path) override { m_mirror.addDirectory(path); }
    void watchData(const std::string& path) override { m_mirror.watchData(path); }
    /// Some clients write their name into their node only once they hold. It is watched if the hold lasts.
    void noteNewHolder(const analysis::Contender& holder) override;
    void tick() override;
    analysis::Link updateLink() override;
    void reachLeader(std::function<void()> onAnswer) override;

    [[nodiscard]] const zk::SessionEvent& session() const override { return m_mirror.session(); }
    [[nodiscard]] std::optional<Error> failure() const override { return m_mirror.failure(); }
    [[nodiscard]] bool keeps(std::string_view path) const override { return m_mirror.keeps(path); }
    [[nodiscard]] std::vector<std::string> missingRoots() const override { return m_mirror.missingRoots(); }
    [[nodiscard]] std::size_t watchCount() const override { return m_mirror.watchCount(); }
    [[nodiscard]] Time lastContact() const override { return m_lastHeard; }

private:
    struct HeldBack {
        Listing listing;
        int times = 0;
    };

    void onListing(const Listing& listing);
    [[nodiscard]] bool awaitsCompanion(const std::string& path) const;
    void applyHeldBack(const std::string& path);

    analysis::Tracker& m_tracker;
    const Listener m_listener;
    std::map<std::string, HeldBack> m_heldBack;
    std::deque<analysis::Contender> m_newHolders;
    Time m_lastHeard = now();
    Mirror m_mirror;
};

} // namespace lockscope::monitor
