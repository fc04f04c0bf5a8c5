#include "lockscope/analysis/problems/wait_graph.h"

#include <algorithm>
#include <set>

namespace lockscope::analysis {
namespace {

using Verdict = Deadlines::Verdict;

constexpr std::size_t maxCycles = 100;
// A thread seldom holds more locks than this while it waits, unless it takes them all in one go. A session with
// many more stuck holds than waits has threads that are stuck for another reason.
constexpr std::size_t mostHoldsPerWait = 4;

using ClientKey = std::pair<zk::SessionId, std::size_t>;

ClientKey clientOf(const Contender& contender)
{
    return {contender.session(), contender.node->threadKey};
}

bool takesPart(const LockView& lock)
{
    return lock.role == Role::Lock && lock.certainty != LockView::Certainty::Possible;
}

// A semaphore's waiter needs any one holder to leave, so no single one of several blocks it.
bool blocksOnEveryHolder(const LockView& lock)
{
    return takesPart(lock) && (!lock.isSemaphore() || lock.holding == 1);
}

/// A wait does not explain a hold that was stuck long before it. A client that gives up and tries again has waited
/// since its first attempt.
bool canExplain(const Contender& waiter, const LockView& lock, const Position& hold, const Deadlines& deadlines)
{
    // A thread that waits asks for nothing else, but requests that are sent together may arrive in any order.
    constexpr std::int64_t togetherMs = 1000;
    if (waiter.queuedAt != 0 && hold.contender->queuedAt - waiter.queuedAt > togetherMs)
        return false;
    constexpr std::chrono::seconds leastLeeway{10};
    auto waited = deadlines.since(waiter.queuedAt);
    for (const auto& attempts : lock.failedAttempts)
        if (attempts.session == waiter.session())
            waited = std::max(waited, deadlines.present() - attempts.first);
    const auto held = deadlines.heldFor(*hold.contender).least;
    return waiter.queuedAt == 0 ||
           held - waited < std::max<Micros>({deadlines.holdLimit(*hold.lock), leastLeeway, held / 2});
}

/// This is how a thread looks that takes many locks in a row and is stopped at one of them.
bool followsAtOnce(const Contender& waiter, const Contender& newestHold)
{
    constexpr std::int64_t atOnceMs = 2000;
    return newestHold.node->hasStat() && waiter.node->stat.czxid > newestHold.node->stat.czxid &&
           waiter.queuedAt - newestHold.queuedAt < atOnceMs;
}

/// A depth-first search over clients and locks, with its own stack because chains can be as long as the tree.
class CycleSearch {
public:
    using Filter = std::function<bool(const LockView&, const Contender&)>;

    /// Only the holders and the waiters that pass take part.
    CycleSearch(const std::vector<LockPointer>& locks, const Filter& holderPasses, const Filter& waiterPasses)
        : m_locks(locks), m_vertices(m_locks.size())
    {
        std::map<ClientKey, std::size_t> holders;
        for (std::size_t lock = 0; lock < m_locks.size(); ++lock) {
            if (m_locks[lock]->waiting == 0 || !blocksOnEveryHolder(*m_locks[lock]))
                continue;
            forEachHolder(*m_locks[lock], [&](const Contender& holder) {
                if (holder.session() == 0 || !holderPasses(*m_locks[lock], holder))
                    return;
                const auto added = holders.try_emplace(clientOf(holder), m_vertices.size());
                if (added.second)
                    m_vertices.emplace_back();
                m_vertices[lock].edges.push_back({added.first->second, lock, &holder});
            });
        }
        for (std::size_t lock = 0; lock < m_locks.size(); ++lock) {
            if (m_vertices[lock].edges.empty())
                continue;
            for (const auto& waiter : m_locks[lock]->contenders)
                if (const auto holder =
                        waiter.state == State::Waiting ? holders.find(clientOf(waiter)) : holders.end();
                    holder != holders.end() && !isHeldBy(lock, holder->second) &&
                    waiterPasses(*m_locks[lock], waiter))
                    m_vertices[holder->second].edges.push_back({lock, lock, &waiter});
        }
    }

    std::vector<Cycle> run()
    {
        for (auto client = m_locks.size(); client < m_vertices.size(); ++client)
            if (m_vertices[client].depth == unvisited)
                explore(client);
        return std::move(m_found);
    }

private:
    static constexpr int unvisited = -1;
    static constexpr int finished = -2;
    struct Edge {
        std::size_t to;
        std::size_t lock;
        const Contender* contender;
    };
    struct Vertex {
        std::vector<Edge> edges;
        std::size_t followed = 0;
        int depth = unvisited;
    };

    /// A client's wait for its own lock would end the search there, and hide a longer cycle.
    [[nodiscard]] bool isHeldBy(std::size_t lock, std::size_t client) const
    {
        return std::ranges::count(m_vertices[lock].edges, client, &Edge::to) > 0;
    }

    void explore(std::size_t start)
    {
        m_stack = {start};
        m_vertices[start].depth = 0;
        while (!m_stack.empty() && m_found.size() < maxCycles) {
            auto& vertex = m_vertices[m_stack.back()];
            if (vertex.followed == vertex.edges.size()) {
                vertex.depth = finished;
                m_stack.pop_back();
                continue;
            }
            const auto next = vertex.edges[vertex.followed++].to;
            const int depth = m_vertices[next].depth;
            if (depth == unvisited) {
                m_vertices[next].depth = static_cast<int>(m_stack.size());
                m_stack.push_back(next);
            } else if (depth >= 0 && std::ssize(m_stack) - depth >= 4) {
                recordCycle({m_stack.begin() + depth, m_stack.end()});
            }
        }
    }

    void recordCycle(std::vector<std::size_t> ring)
    {
        if (ring.front() < m_locks.size())
            std::rotate(ring.begin(), ring.begin() + 1, ring.end());
        const auto positionAt = [&](std::size_t index) {
            const auto& vertex = m_vertices[ring[index]];
            const auto& edge = vertex.edges[vertex.followed - 1];
            return Position{m_locks[edge.lock], edge.contender};
        };
        if (!m_reported.insert({ring.begin(), ring.end()}).second)
            return;
        auto& cycle = m_found.emplace_back();
        for (std::size_t i = 0; i < ring.size(); i += 2)
            cycle.push_back({positionAt(i), positionAt(i + 1)});
    }

    const std::vector<LockPointer>& m_locks;
    std::vector<Vertex> m_vertices; ///< The locks, then the clients that hold.
    std::vector<std::size_t> m_stack;
    std::set<std::set<std::size_t>> m_reported;
    std::vector<Cycle> m_found;
};

} // namespace

std::vector<Cycle> findYoungCycles(const Snapshot& snapshot, Deadlines& deadlines)
{
    const auto hasLasted = [&](const LockView& lock, const Age& age) {
        return deadlines.hasReached(age.most.value_or(age.least), deadlines.awhile(lock));
    };
    return CycleSearch(
               snapshot.locks,
               [&](const LockView& lock, const Contender& holder) {
                   return hasLasted(lock, deadlines.heldFor(holder));
               },
               [&](const LockView& lock, const Contender& waiter) {
                   return hasLasted(lock, snapshot.queuedFor(waiter, snapshot.takenAt));
               })
        .run();
}

WaitGraph::WaitGraph(const Snapshot& snapshot, Deadlines& deadlines, const std::set<std::string>& excused)
{
    std::vector<LockPointer> locks;
    for (const auto& lock : snapshot.locks) {
        if (!takesPart(*lock))
            continue;
        forEachHolder(*lock, [&](const Contender& holder) {
            const auto verdict = deadlines.verdictOn(*lock, holder);
            if (verdict == Verdict::Fine || excused.contains(holder.node->path))
                return;
            m_indexes.emplace(holder.node.get(), static_cast<int>(m_holds.size()));
            m_holds.push_back({{lock, &holder}, verdict});
            if (locks.empty() || locks.back() != lock)
                locks.push_back(lock);
        });
    }
    linkHolds(deadlines);
    const auto isHeldUp = [this](const LockView&, const Contender& holder) {
        const auto* hold = find(holder);
        return hold && hold->blocker >= 0;
    };
    m_cycles = CycleSearch(locks, isHeldUp, [](const LockView&, const Contender&) { return true; }).run();
    findRoots();
}

const WaitGraph::Hold* WaitGraph::find(const Contender& holder) const
{
    const auto found = m_indexes.find(holder.node.get());
    return found == m_indexes.end() ? nullptr : &m_holds[static_cast<std::size_t>(found->second)];
}

void WaitGraph::linkHolds(const Deadlines& deadlines)
{
    struct Wait {
        const Contender* waiter;
        std::size_t blocker;
    };
    struct Client {
        std::size_t holds = 0;
        const Contender* newestHold = nullptr;
        std::vector<Wait> waits;
    };
    std::map<ClientKey, Client> clients;
    for (const auto& hold : m_holds) {
        const auto& holder = *hold.position.contender;
        if (holder.session() == 0)
            continue;
        auto& client = clients[clientOf(holder)];
        client.holds += hold.verdict != Verdict::Nearly;
        if (!client.newestHold || holder.node->stat.czxid > client.newestHold->node->stat.czxid)
            client.newestHold = &holder;
    }
    const auto heldFor = [&](std::size_t hold) {
        return deadlines.heldFor(*m_holds[hold].position.contender).least;
    };
    for (std::size_t first = 0, end = 0; first < m_holds.size(); first = end) {
        const auto& lock = m_holds[first].position.lock;
        auto longest = first;
        for (; end < m_holds.size() && m_holds[end].position.lock == lock; ++end)
            longest = heldFor(end) > heldFor(longest) ? end : longest;
        if (lock->isSemaphore() && std::cmp_less(end - first, lock->holding))
            continue;
        const auto blocking = clientOf(*m_holds[longest].position.contender);
        for (const auto& waiter : lock->contenders)
            if (const auto client =
                    waiter.state == State::Waiting ? clients.find(clientOf(waiter)) : clients.end();
                client != clients.end() && client->first != blocking)
                client->second.waits.push_back({&waiter, longest});
    }
    for (auto& hold : m_holds) {
        const auto& holder = *hold.position.contender;
        const auto client = clients.find(clientOf(holder));
        if (client == clients.end())
            continue;
        const bool holdsMany =
            holder.node->threadKey == 0 && client->second.holds > mostHoldsPerWait * client->second.waits.size();
        for (const auto& wait : client->second.waits) {
            if (holdsMany && !followsAtOnce(*wait.waiter, *client->second.newestHold))
                continue;
            const auto& blocker = m_holds[wait.blocker];
            const auto& lock = *blocker.position.lock;
            // A job that may hold for hours is not about to be stuck just because half of that has passed.
            const bool isFarFromStuck = blocker.verdict == Verdict::Nearly &&
                                        deadlines.holdLimit(lock) - deadlines.counted(heldFor(wait.blocker)) >
                                            deadlines.holdLimit(*hold.position.lock) / 2;
            if (blocker.position.lock == hold.position.lock || isFarFromStuck ||
                !canExplain(*wait.waiter, lock, hold.position, deadlines))
                continue;
            hold.wait = {blocker.position.lock, wait.waiter};
            hold.blocker = static_cast<int>(wait.blocker);
            break;
        }
    }
}

void WaitGraph::findRoots()
{
    for (const auto& cycle : m_cycles) {
        // Cycles that share a hold are one deadlock.
        int first = static_cast<int>(m_cycleVerdicts.size());
        auto& weakest = m_cycleVerdicts.emplace_back(Verdict::Stuck);
        for (const auto& link : cycle) {
            const auto& hold = *find(*link.holder.contender);
            weakest = std::min(weakest, hold.verdict);
            if (hold.cycle >= 0)
                first = std::min(first, hold.cycle);
        }
        for (const auto& link : cycle) {
            const int index = m_indexes.at(link.holder.contender->node.get());
            if (auto& hold = m_holds[static_cast<std::size_t>(index)]; hold.root < 0) {
                hold.root = index;
                hold.cycle = first;
            }
        }
    }
    constexpr int beingFollowed = -2;
    std::vector<Hold*> chain;
    for (auto& start : m_holds) {
        auto* end = &start;
        for (chain.clear(); end->root == -1 && end->blocker >= 0;
             end = &m_holds[static_cast<std::size_t>(end->blocker)]) {
            end->root = beingFollowed;
            chain.push_back(end);
        }
        // A ring that is no cycle, such as one through a semaphore, is cut where it was entered.
        if (end->root < 0)
            end->root = static_cast<int>(end - m_holds.data());
        for (auto* hold : chain) {
            hold->root = end->root;
            hold->cycle = end->cycle;
        }
    }
}

Verdict WaitGraph::verdictOnCause(const Hold& hold) const
{
    return hold.cycle >= 0 ? m_cycleVerdicts[static_cast<std::size_t>(hold.cycle)]
                           : m_holds[static_cast<std::size_t>(hold.root)].verdict;
}

std::vector<WaitLink> WaitGraph::chainFrom(const Position& start) const
{
    std::vector<WaitLink> chain;
    const auto* holder = start.contender->state == State::Holding ? start.contender : start.lock->firstHolder();
    const auto* hold = holder ? find(*holder) : nullptr;
    if (!hold || verdictOnCause(*hold) != Verdict::Stuck)
        return chain;
    if (start.contender->state == State::Waiting)
        chain.push_back({start, hold->position});
    std::set<const Hold*> visited;
    while (hold->blocker >= 0 && visited.insert(hold).second) {
        const auto& blocker = m_holds[static_cast<std::size_t>(hold->blocker)];
        chain.push_back({hold->wait, blocker.position});
        hold = &blocker;
    }
    return chain;
}

} // namespace lockscope::analysis
