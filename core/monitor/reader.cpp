#include "lockscope/monitor/reader.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/pinned_removal.h"

#include <algorithm>
#include <map>
#include <set>

namespace lockscope::monitor {
namespace {

using Nodes = std::vector<NodePointer>;

Nodes childrenOf(const DirectoryPointer& directory, const Node* without)
{
    auto nodes = directory ? directory->children : Nodes();
    std::erase_if(nodes,
                  [&](const NodePointer& node) { return node.get() == without || locks::isPin(node->name()); });
    return nodes;
}

std::string_view ownerOf(const Node& node, const Dialect& dialect, std::string_view stem)
{
    if (node.hasRecord)
        return node.recordedOwner;
    const auto owner = dialect.owner ? dialect.owner(node, stem) : std::string_view(node.data);
    return owner == revocationRequest ? std::string_view() : owner;
}

Contender makeContender(const NodePointer& node, const Dialect& dialect,
                        const locks::Place& place = {-1, Mode::Exclusive, {}})
{
    return {.node = node,
            .ephemeralOwner = node->stat.ephemeralOwner,
            .dialect = &dialect,
            .owner = ownerOf(*node, dialect, place.stem),
            .mode = place.mode,
            .sequence = place.sequence};
}

void sortByPlace(std::vector<Contender>::iterator first, std::vector<Contender>::iterator last)
{
    std::sort(first, last, [](const Contender& a, const Contender& b) {
        return std::pair(a.sequence, a.node->stat.czxid) < std::pair(b.sequence, b.node->stat.czxid);
    });
}

void waitFor(LockView& lock, Contender& waiter, int index)
{
    waiter.state = State::Waiting;
    waiter.waitsForIndex = index;
    waiter.waitsFor = index < 0 ? nullptr : lock.contenders[static_cast<std::size_t>(index)].node.get();
}

void addFlaw(LockView& lock, FindingKind kind, const Node* node)
{
    if (std::none_of(lock.flaws.begin(), lock.flaws.end(), [&](const auto& flaw) { return flaw.kind == kind; }))
        lock.flaws.push_back({kind, node});
}

/// Applies the queue rule, to each family of dialects on its own.
void rankQueue(LockView& lock)
{
    struct Line {
        int last = -1;
        int firstWriter = -1;
        int lastWriter = -1;
    };
    std::map<std::string_view, Line> lines;
    for (int i = 0; i < std::ssize(lock.contenders); ++i) {
        auto& contender = lock.contenders[static_cast<std::size_t>(i)];
        if (contender.dialect->id == "unknown")
            continue;
        auto& line = lines[contender.dialect->family];
        const bool watchesFirst =
            contender.dialect->has(Dialect::ReaderWatchesFirst) && !contender.node->hasRecord;
        const int blocker = contender.mode == Mode::Exclusive ? line.last
                            : watchesFirst                    ? line.firstWriter
                                                              : line.lastWriter;
        if (blocker >= 0)
            waitFor(lock, contender, blocker);
        else // Whether it waits for another library's node depends on settings that we cannot see.
            contender.state = lines.size() > 1 ? State::Unknown : State::Holding;

        if (blocker >= 0 && contender.mode == Mode::Shared && contender.dialect->id == "read-write") {
            const auto& writer = lock.contenders[static_cast<std::size_t>(line.firstWriter)];
            const bool tookItsPlace = writer.sequence == contender.sequence;
            // Curator 5.4's downgrade looks the same as another thread of that session waiting to read.
            if (tookItsPlace || (writer.session() == contender.session() && writer.state == State::Holding &&
                                 !contender.node->hasRecord)) {
                waitFor(lock, contender, -1);
                contender.state = tookItsPlace ? State::Holding : State::Unknown;
            }
        }
        line.last = i;
        if (contender.mode == Mode::Exclusive) {
            line.lastWriter = i;
            line.firstWriter = line.firstWriter < 0 ? i : line.firstWriter;
        }
    }
    if (lines.size() > 1)
        addFlaw(lock, FindingKind::MixedDialects, nullptr);
}

void applyStrays(LockView& lock, const Nodes& strays)
{
    for (auto& contender : lock.contenders) {
        if (contender.state != State::Holding || contender.node->hasRecord)
            continue;
        const auto name = contender.node->name();
        for (const auto& stray : strays) {
            if (contender.dialect->has(Dialect::FailsOnStrays))
                addFlaw(lock, FindingKind::StrayChild, stray.get());
            if (contender.dialect->has(Dialect::SortsStrays) && contender.mode == Mode::Exclusive &&
                stray->name() < name.substr(name.size() - locks::sequenceDigits)) {
                addFlaw(lock, FindingKind::StrayChild, stray.get());
                // A stray that came later finds the contender holding already, or still waiting.
                contender.state =
                    stray->stat.czxid <= contender.node->stat.czxid ? State::Waiting : State::Unknown;
                contender.waitsFor = contender.state == State::Waiting ? stray.get() : nullptr;
            }
        }
    }
}

bool sharesOnePrefix(const Nodes& nodes)
{
    std::set<std::string_view> prefixes;
    for (const auto& node : nodes) {
        const auto place = locks::plainScheme.place(node->name());
        if (!place || !node->isEphemeral())
            return false;
        prefixes.insert(place->stem);
    }
    return prefixes.size() == 1;
}

void readQueue(LockView& lock, const Nodes& nodes)
{
    static const auto& queue = dialectNamed("queue");
    static const auto& exclusive = dialectNamed("exclusive");
    static const auto& unknown = dialectNamed("unknown");
    const auto* chosen = lock.source.setByUser;
    Nodes strays;
    for (const auto& node : nodes) {
        std::optional<Recognition> found;
        if (!chosen)
            found = recognise(node->name());
        const auto* fallback = chosen ? chosen : node->hasRecord ? &queue : nullptr;
        if (const auto place =
                !found && fallback && fallback->place ? fallback->place(node->name()) : std::nullopt)
            found = {fallback, *place};
        // A persistent "lock" is more often the parent of a lock than a lock.
        const bool isSingleNode =
            node->name() == locks::exclusiveNodeName &&
            (chosen ? chosen == &exclusive : node->isEphemeral() || lock.path() == "/exclusive_lock");
        if (node->stat.numChildren == 0 && found)
            lock.contenders.push_back(makeContender(node, *found->dialect, found->place));
        else if (node->stat.numChildren == 0 && isSingleNode)
            lock.contenders.push_back(makeContender(node, exclusive));
        else
            strays.push_back(node);
    }

    const bool recognised = !lock.contenders.empty();
    lock.assumed = !recognised && !chosen && sharesOnePrefix(strays);
    for (const auto& node : strays) {
        const auto place = locks::plainScheme.place(node->name());
        if (lock.assumed)
            lock.contenders.push_back(makeContender(node, queue, *place));
        else if (node->isEphemeral() && (place || !recognised))
            lock.contenders.push_back(place ? makeContender(node, unknown, *place) : makeContender(node, unknown));
    }
    sortByPlace(lock.contenders.begin(), lock.contenders.end());
    const auto known = std::find_if(lock.contenders.begin(), lock.contenders.end(),
                                    [](const Contender& contender) { return contender.dialect != &unknown; });
    lock.dialect = known != lock.contenders.end()      ? known->dialect
                   : chosen && lock.contenders.empty() ? chosen
                                                       : &unknown;
    rankQueue(lock);
    applyStrays(lock, strays);
}

void readSemaphore(LockView& lock, const Nodes& leases, const Nodes& gate)
{
    const bool curator = lock.source.leases != nullptr;
    lock.dialect = &dialectNamed(curator ? "semaphore" : "kazoo-semaphore");
    auto& contenders = lock.contenders;
    for (const auto& node : leases) {
        const auto place = locks::leaseScheme.place(node->name());
        if (curator ? !place : !isKazooId(node->name())) {
            addFlaw(lock, FindingKind::StrayChild, node.get());
            continue;
        }
        contenders.push_back(
            makeContender(node, *lock.dialect, {curator ? place->sequence : -1, Mode::Shared, {}}));
        contenders.back().state = State::Holding;
    }
    sortByPlace(contenders.begin(), contenders.end());
    const auto leaseCount = static_cast<int>(contenders.size());
    for (const auto& node : gate)
        if (const auto place = (curator ? locks::mutexScheme : locks::kazooScheme).place(node->name()))
            contenders.push_back(makeContender(node, *lock.dialect, {place->sequence, Mode::Shared, {}}));
    sortByPlace(contenders.begin() + leaseCount, contenders.end());
    for (int i = leaseCount; i < std::ssize(contenders); ++i)
        waitFor(lock, contenders[static_cast<std::size_t>(i)], i - 1);
    // Without its gate, a pending lease cannot be told from a held one.
    if (curator && leaseCount > 0 && lock.source.gate && lock.source.gate->problem != Directory::Problem::None)
        contenders.back().state = State::Unknown;
    if (std::ssize(contenders) == leaseCount)
        return;

    auto& first = contenders[static_cast<std::size_t>(leaseCount)];
    first.isFirstAtGate = true;
    if (!curator || leaseCount == 0)
        return;
    auto& newest = contenders[static_cast<std::size_t>(leaseCount) - 1];
    if (newest.session() == first.session() && newest.node->stat.czxid > first.node->stat.czxid) {
        waitFor(lock, newest, leaseCount - 2);
        --lock.waiting; // The gate node and the pending lease are one client.
    }
}

int count(const LockView& lock, State state)
{
    return static_cast<int>(std::ranges::count(lock.contenders, state, &Contender::state));
}

void noteFlawsOfContenders(LockView& lock)
{
    std::set<std::pair<zk::SessionId, std::size_t>> earlier;
    for (auto& contender : lock.contenders) {
        if (!contender.node->readable)
            addFlaw(lock, FindingKind::Unreadable, contender.node.get());
        if (contender.dialect->id == "unknown")
            continue;
        if (contender.sequence >= locks::lastSequence) {
            addFlaw(lock, FindingKind::SequenceExhausted, contender.node.get());
            waitFor(lock, contender, -1);
            contender.state = State::Unknown;
        }
        if (!contender.node->isEphemeral()) {
            if (contender.node->stat.czxid != 0)
                addFlaw(lock, FindingKind::NoSession, contender.node.get());
        } else if (!lock.isSemaphore()) {
            const bool isNew = earlier.emplace(contender.session(), contender.node->threadKey).second;
            if (!isNew && contender.state == State::Waiting)
                addFlaw(lock, FindingKind::SelfWait, contender.node.get());
        }
    }
    // A semaphore with one lease out, wanted again by the same thread.
    const auto* holder =
        lock.isSemaphore() && count(lock, State::Holding) == 1 ? &lock.contenders.front() : nullptr;
    for (const auto& contender : lock.contenders)
        if (holder && contender.state == State::Waiting && holder->session() != 0 &&
            contender.session() == holder->session() && contender.node->threadKey == holder->node->threadKey)
            addFlaw(lock, FindingKind::SelfWait, contender.node.get());
}

} // namespace

std::string_view possibleSemaphoreOf(std::string_view path)
{
    const auto name = zk::nodeName(path);
    if (name == locks::gateDirectory || name == locks::leaseDirectory)
        return zk::parentPath(path);
    if (name.ends_with(kazooGateSuffix) && name != kazooGateSuffix)
        return path.substr(0, path.size() - kazooGateSuffix.size());
    return {};
}

bool hasKazooLeases(const Directory& directory)
{
    return std::any_of(directory.children.begin(), directory.children.end(),
                       [](const NodePointer& node) { return node->isEphemeral() && isKazooId(node->name()); });
}

LockSource gatherSource(std::string path, const DirectoryLookup& lookUp, const Dialect* setByUser)
{
    LockSource source{.path = std::move(path), .setByUser = setByUser};
    source.main = lookUp(source.path);
    if (!source.main || (setByUser && !setByUser->id.ends_with("semaphore")))
        return source;
    if (source.main->child(locks::leaseDirectory)) {
        const auto leases = lookUp(zk::childPath(source.path, locks::leaseDirectory));
        const auto gate = lookUp(zk::childPath(source.path, locks::gateDirectory));
        const auto holdsOnly = [](const DirectoryPointer& directory, const locks::Scheme& scheme,
                                  auto quantifier) {
            return quantifier(directory->children,
                              [&](const NodePointer& node) { return scheme.place(node->name()).has_value(); });
        };
        if (leases && (holdsOnly(leases, locks::leaseScheme, std::ranges::any_of) ||
                       (gate && holdsOnly(gate, locks::mutexScheme, std::ranges::all_of) &&
                        (leases->children.empty() || !gate->children.empty())))) {
            source.leases = leases;
            source.gate = gate;
            return source;
        }
    }
    source.gate = lookUp(source.path + std::string(kazooGateSuffix));
    return source;
}

LockView readLock(LockSource source, const Node* without)
{
    LockView lock{std::move(source)};
    const auto& parts = lock.source;
    if (parts.leases || parts.gate || (parts.setByUser && parts.setByUser->id == "kazoo-semaphore") ||
        (!parts.setByUser && parts.main && hasKazooLeases(*parts.main) &&
         std::ranges::all_of(parts.main->children,
                             [](const NodePointer& node) { return isKazooId(node->name()); })))
        readSemaphore(lock, childrenOf(parts.leases ? parts.leases : parts.main, without),
                      childrenOf(parts.gate, without));
    else
        readQueue(lock, childrenOf(parts.main, without));

    noteFlawsOfContenders(lock);
    lock.holding = count(lock, State::Holding);
    lock.waiting += count(lock, State::Waiting);
    lock.sessions = SessionSieve::of(lock.contenders);
    lock.waitingSessions = SessionSieve::of(lock.contenders, State::Waiting);
    for (const auto& directory : {parts.main, parts.gate, parts.leases})
        if (directory && directory->problem != Directory::Problem::None)
            addFlaw(lock,
                    directory->problem == Directory::Problem::Unreadable ? FindingKind::Unreadable
                                                                         : FindingKind::Oversized,
                    nullptr);
    return lock;
}

} // namespace lockscope::monitor
