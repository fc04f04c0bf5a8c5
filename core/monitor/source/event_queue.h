#pragma once

#include "lockscope/monitor/source/node_reader.h"
#include "lockscope/monitor/source/tree_copy.h"

#include <deque>
#include <unordered_map>

namespace lockscope::monitor {

/// Brings the listings and the events of one connection to a copy of the tree, in the order in which they came.
///
/// The server sends the event for a change before any reply that shows the change. So each listing is true at its
/// place in that order. But listings and events have only names, so each waits at its place until its nodes have
/// been read. If a node's deletion comes before the reply, that reply is about another node or none, and the
/// node stays unread.
class EventQueue {
public:
    EventQueue(zk::Executor& executor, zk::Session& session, const SourceOptions& options,
               analysis::Tracker& tracker, TreeCopy& copy, const Source::Listener& listener);

    void visit(Visit visit);
    void onEvent(const zk::WatchEvent& event);
    /// Reads the node again if its data was dropped, or a change of it was passed over.
    void catchUpOn(const std::string& path);

    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    [[nodiscard]] std::size_t visitsFor(Visit::Purpose purpose) const
    {
        return m_visits.at(static_cast<std::size_t>(purpose));
    }
    /// When the first item that has not been applied came.
    [[nodiscard]] std::optional<Time> oldest() const;
    /// The folders that have children whose events we do not get.
    [[nodiscard]] const TreeCopy::Paths& hiddenFolders() const { return m_hiddenFolders; }

private:
    struct Item {
        enum class Kind : std::uint8_t { Listing, Created, Deleted, Changed, Rewritten };

        Kind kind;
        Visit visit; ///< For an event, only the path.
        Time at{};
        std::uint64_t position = 0;
        std::shared_ptr<analysis::Directory> listing{};
        zk::Names names{};
        analysis::NodePointer node{};
        std::size_t toAsk = 0;
        std::size_t unanswered = 0;
        bool hasAskedForReaders = false;
    };

    void push(Item item, std::size_t reads);
    void advanceIn(zk::Clock::duration delay);
    void advance();
    void applySoon();
    void onReply();
    void askForNodes();
    void askFor(Item& item);
    void onNode(Item& item, const std::string& path, analysis::NodePointer node);
    [[nodiscard]] bool hasGone(const Item& item, const std::string& path) const;
    void applyReadyItems();
    void applyListing(const Item& item);
    void applyCreation(const Item& item);
    [[nodiscard]] bool getsChildren(const Item& created) const;
    bool applyDeletions();
    void applyChange(const std::string& path);

    zk::Session& m_session;
    analysis::Tree& m_tree;
    TreeCopy& m_copy;
    const Source::Listener& m_listener;
    const bool m_follows;
    NodeReader m_reader;
    FolderLister m_lister;
    std::deque<Item> m_items;
    std::uint64_t m_nextPosition = 0;
    std::uint64_t m_firstToAsk = 0;
    bool m_waitsForRoom = false;
    bool m_applyIsDelayed = false;
    std::unordered_map<std::string, std::uint64_t> m_latestDeletions; ///< Of those in the queue.
    std::array<std::size_t, 3> m_visits{};
    TreeCopy::Paths m_hiddenFolders;
    TreeCopy::Paths m_beingReread;
    TreeCopy::Paths m_outdatedNodes;
    zk::Timer m_advanceTimer;
    zk::Timer m_applyTimer;
    zk::Clock::time_point m_advanceDue;
    zk::Clock::time_point m_lastAsked;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace lockscope::monitor
