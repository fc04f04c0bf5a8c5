#include "lockscope/analysis/problems/wait_graph.h"

#include "lockscope/analysis/problems/findings.h"

#include <algorithm>
#include <set>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxCycles = 100;

using ClientKey = std::pair<zk::SessionId, std::size_t>;

ClientKey clientOf(const Contender& contender)
{
    return {contender.session(), contender.node->threadKey};
}

// A semaphore's waiter needs any one holder to leave, so no single one of several blocks it.
bool blocksOnEveryHolder(const LockView& lock)
{
    return lock.role == Role::Lock && (!lock.isSemaphore() || lock.holding == 1);
}

/// A depth-first search over clients and locks, with its own stack because chains can be as long as the tree.
class CycleSearch {
public:
    CycleSearch(const Snapshot& snapshot, Micros threshold) : m_locks(snapshot.locks), m_vertices(m_locks.size())
    {
        std::map<ClientKey, std::size_t> holders;
        const auto hasLasted = [&](std::size_t lock, const Age& age) {
            const auto remaining = lastingWait(*m_locks[lock], threshold) - age.most.value_or(age.least);
            if (remaining > Micros(0))
                m_found.validUntil = std::min(m_found.validUntil, snapshot.takenAt + remaining);
            return remaining <= Micros(0);
        };
        forEach(State::Holding, [&](std::size_t lock, const Contender& contender) {
            if (!hasLasted(lock, snapshot.heldFor(contender, snapshot.takenAt)))
                return;
            const auto added = holders.try_emplace(clientOf(contender), m_vertices.size());
            if (added.second)
                m_vertices.emplace_back();
            m_vertices[lock].edges.push_back({added.first->second, lock, &contender});
        });
        forEach(State::Waiting, [&](std::size_t lock, const Contender& contender) {
            if (const auto holder = holders.find(clientOf(contender));
                holder != holders.end() && hasLasted(lock, snapshot.queuedFor(contender, snapshot.takenAt)))
                m_vertices[holder->second].edges.push_back({lock, lock, &contender});
        });
    }

    Deadlocks run()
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

    template <class Visit>
    void forEach(State state, Visit visit) const
    {
        for (std::size_t i = 0; i < m_locks.size(); ++i)
            if (m_locks[i]->waiting > 0 && blocksOnEveryHolder(*m_locks[i]))
                for (const auto& contender : m_locks[i]->contenders)
                    if (contender.state == state && contender.session() != 0)
                        visit(i, contender);
    }

    void explore(std::size_t start)
    {
        m_stack = {start};
        m_vertices[start].depth = 0;
        while (!m_stack.empty() && m_found.cycles.size() < maxCycles) {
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
        auto& cycle = m_found.cycles.emplace_back();
        for (std::size_t i = 0; i < ring.size(); i += 2)
            cycle.push_back({positionAt(i), positionAt(i + 1)});
    }

    const std::vector<LockPointer>& m_locks;
    std::vector<Vertex> m_vertices; ///< The locks, then the clients that hold.
    std::vector<std::size_t> m_stack;
    std::set<std::set<std::size_t>> m_reported;
    Deadlocks m_found;
};

} // namespace

Deadlocks findDeadlocks(const Snapshot& snapshot, Micros threshold)
{
    return CycleSearch(snapshot, threshold).run();
}

std::vector<WaitLink> Chains::from(const Position& start)
{
    std::vector<WaitLink> chain;
    if (start.lock->role == Role::Election)
        return chain;
    std::set<const LockView*> visited;
    auto waiter = start.contender->state == State::Holding ? waitElsewhere(start) : std::optional(start);
    while (waiter && waiter->contender->state == State::Waiting && visited.insert(waiter->lock.get()).second &&
           waiter->lock->firstHolder()) {
        chain.push_back({*waiter, {waiter->lock, waiter->lock->firstHolder()}});
        waiter = waitElsewhere(chain.back().holder);
    }
    return chain;
}

std::optional<Position> Chains::waitElsewhere(const Position& holder)
{
    if (holder.contender->session() == 0)
        return {};
    // A few searches cost less than the index, and one short chain needs no more.
    constexpr int searchesBeforeIndexing = 8;
    const auto client = clientOf(*holder.contender);
    if (m_searches <= searchesBeforeIndexing && !m_waits.contains(client))
        collectWaits(m_searches++ < searchesBeforeIndexing ? std::optional(client) : std::nullopt);
    for (const auto& wait : m_waits[client])
        if (wait.lock != holder.lock)
            return wait;
    return {};
}

// A client's waits in two locks are enough to find one that is not in the lock which it holds.
void Chains::collectWaits(std::optional<Client> only)
{
    for (const auto& lock : m_snapshot.locks) {
        if (lock->role != Role::Lock || (only && !lock->waitingSessions.mayHave(only->first)))
            continue;
        for (const auto& contender : lock->contenders) {
            if (contender.state != State::Waiting ||
                (only && (contender.session() != only->first || clientOf(contender) != *only)))
                continue;
            if (auto& waits = m_waits[clientOf(contender)];
                waits.empty() || (waits.size() == 1 && waits[0].lock != lock))
                waits.push_back({lock, &contender});
            if (only && m_waits[*only].size() == 2)
                return;
        }
    }
}

} // namespace lockscope::analysis
