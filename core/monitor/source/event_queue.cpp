#include "lockscope/monitor/source/event_queue.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using zk::Clock;

// Events that come closer together than this share a batch.
constexpr auto pauseBetweenReads = 8ms;
constexpr auto longestPauseInTransaction = 15ms;

/// A node that joins a long queue stays for many turns, so it can wait for others to share its batch.
Clock::duration delayBeforeReading(const Tree::FolderPointer& folder)
{
    return folder ? std::min<Clock::duration>(200us * std::ssize(folder->children), 100ms) : 0ms;
}

/// Our own library creates and deletes these inside one transaction.
bool isWitness(std::string_view name)
{
    return name.starts_with("lockscope-witness-") || name.ends_with("-held");
}

NodePointer unreadNode(const std::string& path)
{
    auto node = std::make_shared<Node>(path, std::string(), zk::Stat(), false);
    node->isSkipped = true;
    return node;
}

bool isHidden(const NodePointer& node)
{
    return !node->readable && !node->isSkipped;
}

} // namespace

EventQueue::EventQueue(zk::Executor& executor, zk::Session& session, const SourceOptions& options,
                       Tracker& tracker, TreeCopy& copy, const Source::Listener& listener)
    : m_session(session), m_tree(tracker.tree), m_copy(copy), m_listener(listener), m_follows(options.follow),
      m_reader(session, [this] { onReply(); }),
      m_lister(session, options.limits, tracker.rules(),
               [this](const Visit& visit, std::shared_ptr<Directory> listing, zk::Names names) {
                   const auto reads = names.size();
                   push({.kind = Item::Kind::Listing,
                         .visit = visit,
                         .at = now(),
                         .listing = std::move(listing),
                         .names = std::move(names)},
                        reads);
                   advanceIn({});
               }),
      m_advanceTimer(executor), m_applyTimer(executor)
{
}

void EventQueue::visit(Visit visit)
{
    ++m_visits.at(static_cast<std::size_t>(visit.purpose));
    const auto rest = visit.purpose == Visit::Purpose::Hidden ? 15ms : 0ms;
    m_lister.add(std::move(visit));
    advanceIn(rest);
}

void EventQueue::onEvent(const zk::WatchEvent& event)
{
    const auto& path = event.path;
    if (event.change == zk::Change::ChildrenChanged) {
        if (m_hiddenFolders.contains(path))
            visit({path, Visit::Purpose::Hidden, 0});
        return;
    }
    if (!m_copy.isNamed(path) && !m_copy.wantsChildrenOf(zk::parentPath(path)))
        return;
    const auto at = now() - std::chrono::duration_cast<Micros>(Clock::now() - event.receivedAt);
    if (event.change == zk::Change::Created) {
        push({Item::Kind::Created, {path}, at}, 1);
        return advanceIn(std::max(delayBeforeReading(m_tree.find(zk::parentPath(path))),
                                  m_lastAsked + pauseBetweenReads - Clock::now()));
    }
    if (event.change == zk::Change::Deleted)
        m_latestDeletions[path] = m_nextPosition;
    push({event.change == zk::Change::Deleted ? Item::Kind::Deleted : Item::Kind::Changed, {path}, at}, 0);
    applySoon();
}

/// More events or replies are probably about to be delivered, and they are applied together.
void EventQueue::applySoon()
{
    if (m_applyIsDelayed || !m_applyTimer.isPending())
        m_applyTimer.start({}, [this] { applyReadyItems(); });
    m_applyIsDelayed = false;
}

/// Events that wait to share a batch go on waiting.
void EventQueue::onReply()
{
    if (m_waitsForRoom)
        advanceIn({});
    applySoon();
}

void EventQueue::catchUpOn(const std::string& path)
{
    const auto node = m_tree.nodeAt(path);
    const bool lacksData = node && node->readable && node->data.empty() && node->stat.dataLength > 0;
    if (lacksData || m_outdatedNodes.contains(path))
        applyChange(path);
}

std::optional<Time> EventQueue::oldest() const
{
    return m_items.empty() ? std::nullopt : std::optional(m_items.front().at);
}

void EventQueue::push(Item item, std::size_t reads)
{
    item.position = m_nextPosition++;
    item.toAsk = item.unanswered = reads;
    m_items.push_back(std::move(item));
}

void EventQueue::advanceIn(Clock::duration delay)
{
    const auto due = Clock::now() + delay;
    if (m_advanceTimer.isPending() && m_advanceDue <= due)
        return;
    m_advanceDue = due;
    m_advanceTimer.startAt(due, [this] { advance(); });
}

void EventQueue::advance()
{
    askForNodes();
    applyReadyItems();
}

void EventQueue::askForNodes()
{
    if (!m_items.empty())
        m_firstToAsk = std::max(m_firstToAsk, m_items.front().position);
    for (; !m_items.empty() && m_firstToAsk < m_nextPosition; ++m_firstToAsk) {
        auto& item = m_items[m_firstToAsk - m_items.front().position];
        while (item.toAsk > 0 && m_reader.hasRoom())
            askFor(item);
        m_waitsForRoom = item.toAsk > 0;
        if (m_waitsForRoom)
            return m_reader.flush();
    }
    m_reader.flush();
    m_lister.askForMore();
}

void EventQueue::askFor(Item& item)
{
    --item.toAsk;
    const bool isListing = item.kind == Item::Kind::Listing;
    auto path = isListing ? zk::childPath(item.visit.path, item.names[item.toAsk]) : item.visit.path;
    if (item.kind == Item::Kind::Rewritten)
        m_beingReread.erase(path);
    // A listing that is under way may bring the folder back into sight.
    const bool isSettled = visitsFor(Visit::Purpose::Load) == 0 && visitsFor(Visit::Purpose::Check) == 0;
    if (hasGone(item, path) || (!isListing && isSettled && m_copy.isOutOfSight(path)))
        return onNode(item, path, nullptr);
    const bool isNumbered = nameCannotReturn(zk::nodeName(path));
    if (isListing && item.visit.purpose == Visit::Purpose::Hidden && isNumbered) {
        const auto& folder = m_tree.find(item.visit.path);
        if (auto known = m_tree.nodeAt(path); known && folder->stat.czxid == item.listing->stat.czxid)
            return onNode(item, path, std::move(known));
    }
    m_lastAsked = Clock::now();
    auto done = [this, &item](const std::string& read, NodePointer node) { onNode(item, read, std::move(node)); };
    if (item.kind == Item::Kind::Rewritten && m_copy.changingNodes.contains(path))
        return m_reader.readWhole(path, done);
    auto weight = isNumbered ? NodeReader::Numbered : NodeReader::Unknown;
    if (const auto& folder = m_tree.find(zk::parentPath(path));
        isNumbered && folder && !folder->children.empty()) {
        const auto& sibling = *folder->children.begin()->second.node;
        if (sibling.isEphemeral() && sibling.stat.dataLength <= NodeReader::smallBytes)
            weight = NodeReader::BesideSmallContender;
    }
    m_reader.read(std::move(path), weight, done);
}

bool EventQueue::hasGone(const Item& item, const std::string& path) const
{
    const auto deletion = m_latestDeletions.find(path);
    return deletion != m_latestDeletions.end() && deletion->second > item.position;
}

void EventQueue::onNode(Item& item, const std::string& path, NodePointer node)
{
    --item.unanswered;
    if (hasGone(item, path))
        node = unreadNode(path);
    if (item.kind != Item::Kind::Listing) {
        item.node = std::move(node);
        return;
    }
    if (!node)
        return;
    if (isHidden(node) && !item.hasAskedForReaders) {
        item.hasAskedForReaders = true;
        ++item.unanswered;
        m_session.submit({zk::Op::GetReaders, path},
                         [this, alive = std::weak_ptr(m_alive), &item](zk::Reply&& acl) {
                             if (alive.expired() || acl.interrupted())
                                 return;
                             item.listing->readers = std::move(acl.data);
                             --item.unanswered;
                             applySoon();
                         });
    }
    item.listing->children.push_back(std::move(node));
}

void EventQueue::applyReadyItems()
{
    bool hasApplied = false;
    for (; !m_items.empty() && m_items.front().unanswered == 0; hasApplied = true) {
        if (m_items.front().kind == Item::Kind::Deleted) {
            if (!applyDeletions())
                break;
            continue;
        }
        const auto& item = m_items.front();
        if (item.kind == Item::Kind::Listing) {
            applyListing(item);
        } else if (item.kind == Item::Kind::Created) {
            applyCreation(item);
        } else if (item.kind == Item::Kind::Changed) {
            applyChange(item.visit.path);
        } else if (item.node && !item.node->isSkipped) {
            m_copy.rewrite(*item.node);
            m_listener.onStep(item.at, true, Step::Cause::Watched);
        }
        m_items.pop_front();
    }
    if (hasApplied)
        m_listener.onProgress();
}

void EventQueue::applyListing(const Item& item)
{
    const auto& path = item.visit.path;
    const bool isOfHiddenFolder = item.visit.purpose == Visit::Purpose::Hidden;
    if (!item.listing || item.listing->problem != Directory::Problem::None)
        m_hiddenFolders.erase(path);
    else if (m_follows && std::ranges::any_of(item.listing->children, isHidden) &&
             m_hiddenFolders.insert(path).second)
        visit({path, Visit::Purpose::Hidden, item.listing->stat.numChildren});
    for (auto& below : m_copy.applyListing(item.visit, item.listing))
        visit(std::move(below));
    --m_visits.at(static_cast<std::size_t>(item.visit.purpose));
    // Its nodes were read after it came, so their timestamps can be later than that.
    m_listener.onStep(isOfHiddenFolder ? item.at : now(), isOfHiddenFolder, Step::Cause::Unknown);
}

void EventQueue::applyCreation(const Item& item)
{
    const auto& path = item.visit.path;
    if (!item.node)
        return;
    if (item.node->isSkipped && isWitness(zk::nodeName(path)))
        return m_copy.countWitness(path);
    const bool isUnreadFolder = item.node->isSkipped && getsChildren(item);
    m_copy.create(isUnreadFolder ? std::make_shared<const Node>(path, std::string(), zk::Stat()) : item.node);
    m_listener.onStep(item.at, true, Step::Cause::Watched);
}

/// The node has gone, so the queue has all that happened to it.
bool EventQueue::getsChildren(const Item& created) const
{
    constexpr std::size_t furthest = 2000;
    const auto& path = created.visit.path;
    if (nameCannotReturn(zk::nodeName(path)))
        return false;
    for (std::size_t i = 1; i < std::min(m_items.size(), furthest) && m_items[i].visit.path != path; ++i)
        if (zk::parentPath(m_items[i].visit.path) == path)
            return true;
    return false;
}

/// The nodes of a session that ends go in one transaction, but their events come one by one, in no set order. As
/// steps of their own, they would let a waiter hold that went together with its holder. So deletions that may be
/// of that kind wait a moment for the rest. Returns false while they do.
bool EventQueue::applyDeletions()
{
    std::vector<NodePointer> run;
    for (auto previous = m_items.front().at; run.size() < m_items.size();) {
        const auto& item = m_items[run.size()];
        const bool follows = item.kind == Item::Kind::Deleted && item.at - previous < longestPauseInTransaction;
        auto node = follows ? m_tree.nodeAt(item.visit.path) : nullptr;
        if (!node || !node->isEphemeral() ||
            (!run.empty() && node->stat.ephemeralOwner != run[0]->stat.ephemeralOwner))
            break;
        run.push_back(std::move(node));
        previous = item.at;
    }
    const auto rest = m_items.back().at + longestPauseInTransaction - now();
    const bool mayGoOn = run.size() == m_items.size() && rest > 0ms;
    const bool leavesOwnNodes = (mayGoOn || run.size() > 1) && m_copy.leavesNodesOfTheirSession(run);
    if (mayGoOn && leavesOwnNodes) {
        m_applyTimer.start(rest, [this] { applyReadyItems(); });
        m_applyIsDelayed = true;
        return false;
    }
    const bool isOneStep = run.size() > 1 && !leavesOwnNodes && m_copy.isOutOfTurn(run);
    for (auto count = std::max<std::size_t>(run.size(), 1); count > 0; --count) {
        const auto item = std::move(m_items.front());
        m_items.pop_front();
        if (const auto latest = m_latestDeletions.find(item.visit.path); latest->second == item.position)
            m_latestDeletions.erase(latest);
        m_outdatedNodes.erase(item.visit.path);
        m_hiddenFolders.erase(item.visit.path);
        m_copy.remove(item.visit.path);
        if (count == 1 || !isOneStep)
            m_listener.onStep(item.at, true, Step::Cause::Watched);
    }
    return true;
}

/// Only now does the tree show what the node is. The reading takes its place at the end of the queue.
void EventQueue::applyChange(const std::string& path)
{
    if (!m_copy.caresForDataOf(path)) {
        if (m_tree.nodeAt(path))
            m_outdatedNodes.insert(path);
        return;
    }
    m_outdatedNodes.erase(path);
    if (m_latestDeletions.contains(path) || !m_beingReread.insert(path).second)
        return;
    push({Item::Kind::Rewritten, {path}, now()}, 1);
    advanceIn(m_lastAsked + pauseBetweenReads - Clock::now());
}

} // namespace lockscope::monitor
