#pragma once

#include "lockscope/monitor/source/channel.h"
#include "lockscope/monitor/source/source.h"

namespace lockscope::monitor {

/// A directory as it has just been read.
struct Listing {
    std::string path;
    analysis::DirectoryPointer directory; ///< Null if it is gone.
    bool live = false;                    ///< A watch reported it, so it has only just changed.
};

/// Keeps a copy of the trees below some roots, with one watch for each directory. It only reads. Use it on its
/// executor only.
class Mirror {
public:
    struct Listener {
        std::function<void(const Listing&)> onListing;
        std::function<void()> onProgress;
    };

    /// Without `follow` it reads everything once and sets no watch.
    Mirror(zk::Executor& executor, zk::SessionOptions options, Limits limits, bool follow, Listener listener);

    void addRoot(const std::string& path);
    /// Keeps a copy of one directory, without the tree below it.
    void addDirectory(const std::string& path);
    /// Also reports when this child of a mirrored directory is rewritten or replaced, if there is room for a
    /// watch.
    void watchData(const std::string& path);

    void reachLeader(std::function<void()> onAnswer);

    [[nodiscard]] analysis::Link link() const;
    [[nodiscard]] const zk::SessionEvent& session() const { return m_channels.first().status(); }
    [[nodiscard]] std::optional<Error> failure() const { return m_channels.failure(); }
    /// Whether the path is below a root and exists.
    [[nodiscard]] bool keeps(std::string_view path) const;
    [[nodiscard]] bool isRefreshing(std::string_view path) const;
    /// The roots that have been read and do not exist.
    [[nodiscard]] std::vector<std::string> missingRoots() const;
    [[nodiscard]] std::size_t watchCount() const { return m_entries.size() + m_dataWatches; }
    [[nodiscard]] std::size_t dataWatchCount() const { return m_dataWatches; }

private:
    struct Entry {
        Entry(std::string path, zk::Executor& executor) : path(std::move(path)), timer(executor) {}

        const std::string path;
        Channel* channel = nullptr; ///< Null if there is no room for its watch.
        analysis::DirectoryPointer current;
        std::shared_ptr<analysis::Directory> next;
        std::size_t unread = 0;
        zk::Timer timer;
        zk::Clock::time_point restsUntil;
        std::set<std::string, std::less<>> watchedChildren;
        std::set<std::string, std::less<>> outdatedChildren;
        bool isKept = false; ///< It was asked for by name, so it stays and is watched for while it does not exist.
        bool descends = false;
        bool refreshing = false;
        bool awaited = false; ///< The picture is incomplete until this entry has been read.
        bool live = false;
        std::optional<bool> againLive; ///< Set if it changed again during the refresh, and whether that was live.
        bool trustCache = true;
        bool hasAskedForReaders = false;
    };
    using EntryPointer = std::shared_ptr<Entry>;

    void onSession(Channel& channel);
    void onWatch(Channel& channel, const zk::WatchEvent& event);
    template <class Handler>
    void ask(const EntryPointer& entry, zk::Request request, Handler handler);

    EntryPointer add(const std::string& path);
    void dropChildren(const analysis::Directory& directory, const analysis::Directory* kept, bool live);
    void refresh(const EntryPointer& entry, bool live, std::optional<int> knownChildren = {});
    void measure(const EntryPointer& entry);
    void list(const EntryPointer& entry);
    void onListed(const EntryPointer& entry, zk::Reply&& reply);
    void onMissing(const EntryPointer& entry);
    void readChild(const EntryPointer& entry, zk::Request request);
    void readWatchedChild(const EntryPointer& entry, const std::string& path);
    void onDataWatch(const zk::WatchEvent& event);
    void forgetWatch(Entry& entry, std::string_view child);
    void forgetWatches(Entry& entry);
    void descend(const EntryPointer& entry);
    void giveUp(const EntryPointer& entry, analysis::Directory::Problem problem, std::string readers = {});
    void commit(const EntryPointer& entry, analysis::DirectoryPointer directory);
    void setAwaited(Entry& entry, bool awaited);
    [[nodiscard]] bool isUnchanged(const Entry& parent, const analysis::Node& node) const;
    [[nodiscard]] std::size_t watchCost(const std::string& path) const;

    zk::Executor& m_executor;
    const Limits m_limits;
    const zk::Watch m_watch;
    const Listener m_listener;
    Channels m_channels;
    std::map<std::string_view, EntryPointer> m_entries;
    std::set<std::string> m_roots;
    std::size_t m_nodes = 0;
    std::size_t m_dataWatches = 0;
    std::size_t m_awaited = 0;
    mutable bool m_wasLive = false;
};

} // namespace lockscope::monitor
