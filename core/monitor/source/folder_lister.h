#pragma once

#include "lockscope/monitor/source/source.h"

#include <queue>

namespace lockscope::monitor {

/// A folder that is to be listed.
struct Visit {
    enum class Purpose : std::uint8_t {
        Load,   ///< The picture is incomplete without it.
        Check,  ///< It looks for changes that no event has told of.
        Hidden, ///< The folder has children whose events the server keeps from us, so it is watched by itself.
    };

    std::string path;
    Purpose purpose = Purpose::Load;
    std::optional<int> children{}; ///< If it is not known, the server is asked before the listing.
    bool hasSmallData = false;
};

/// The paths at which known systems keep their locks, and all the folders above them.
std::set<std::string, std::less<>> knownPathsOf(const analysis::Rules& rules);

/// Lists folders in batches, those that are most likely to have locks first.
class FolderLister {
public:
    /// The directory has no children yet, and is null if the folder does not exist.
    using Done = std::function<void(const Visit&, std::shared_ptr<analysis::Directory>, zk::Names)>;

    /// Nothing is called once the lister is gone or the connection is lost.
    FolderLister(zk::Session& session, const Limits& limits, const analysis::Rules& rules, Done done);

    void add(Visit visit);
    /// Asks for more listings, unless enough are under way.
    void askForMore();

private:
    struct Waiting {
        int rank;
        Visit visit;
        bool operator<(const Waiting& other) const
        {
            return std::tie(other.rank, other.visit.children) < std::tie(rank, visit.children);
        }
    };

    void send(zk::Request request, int names, std::function<void(zk::Reply&)> onReply);
    void listBatch();
    void listAlone(const Visit& visit);
    void finish(const Visit& visit, const zk::Stat& stat, zk::Reply& listing);
    void giveUp(const Visit& visit, analysis::Directory::Problem problem, std::string readers = {});
    [[nodiscard]] bool fitsInBatch(const Visit& visit) const;

    zk::Session& m_session;
    const Limits m_limits;
    const Done m_done;
    const std::set<std::string, std::less<>> m_knownPaths;
    std::priority_queue<Waiting> m_waiting;
    int m_requestsInFlight = 0;
    std::int64_t m_namesInFlight = 0;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace lockscope::monitor
