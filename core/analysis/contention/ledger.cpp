#include "lockscope/analysis/contention/ledger.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis::contention {
namespace {

/// What a name or an account takes in the book and in its index, beside its text.
constexpr qsizetype bytesOfAnIndexEntry = 64;

Time wholeMilliseconds(Time time)
{
    return std::chrono::floor<std::chrono::milliseconds>(time);
}

Recipe recipeMostLike(const Dialect& dialect)
{
    if (dialect.layout == Layout::Semaphore || dialect.layout == Layout::Counted)
        return Recipe::Semaphore;
    for (const auto recipe : allRecipes)
        if (recipeName(recipe) == dialect.reportedId)
            return recipe;
    return dialect.hasReaders() ? Recipe::ReadWrite : Recipe::Mutex;
}

Standing standingAfter(LockChange::Kind kind, const TrackedTurn& tracked)
{
    if (kind == LockChange::Kind::Acquired || kind == LockChange::Kind::Named)
        return Standing::Holding;
    if (kind == LockChange::Kind::Queued && tracked.contender.state == State::Waiting)
        return Standing::Waiting;
    return Standing::Away;
}

/// Of the wait or the hold that this entry ends.
std::optional<Micros> lengthEndedBy(const Entry& entry, const Turn& turn)
{
    const auto since = [](Time start, Time end) {
        return std::max(Micros(0), wholeMilliseconds(end) - wholeMilliseconds(start));
    };
    if (!turn.sawGrant || turn.endUnseenFor > Micros(0))
        return std::nullopt;
    if (turn.grantedAt && turn.endedAt)
        return since(*turn.grantedAt, *turn.endedAt);
    const auto waitEnded = entry.after == Standing::Holding ? turn.grantedAt : turn.endedAt;
    if (turn.sawArrival && waitEnded)
        return since(turn.queuedAt, *waitEnded);
    return std::nullopt;
}

} // namespace

std::uint32_t Ledger::Index::accountOf(const std::string& path, const std::string& owner)
{
    const auto lock = locks.try_emplace(path, static_cast<std::uint32_t>(locks.size()));
    if (lock.second) {
        book.locks.append(Book::Lock{path});
        bytesOfNames += 2 * (std::ssize(path) + bytesOfAnIndexEntry);
    }
    const auto name = owners.try_emplace(owner, static_cast<std::uint32_t>(owners.size()));
    if (name.second) {
        book.owners.append(owner);
        bytesOfNames += 2 * (std::ssize(owner) + bytesOfAnIndexEntry);
    }
    const Book::Account account{lock.first->second, name.first->second};
    const auto key = quint64{account.lock} << 32 | account.owner;
    if (const auto found = accounts.constFind(key); found != accounts.cend())
        return *found;
    book.accounts.append(account);
    bytesOfNames += bytesOfAnIndexEntry;
    return *accounts.insert(key, static_cast<std::uint32_t>(accounts.size()));
}

void Ledger::Index::describe(std::uint32_t number, const LockIdentity& identity)
{
    const auto& dialect = *identity.dialect;
    auto& lock = book.locks[number];
    lock.hasCost =
        identity.role == Role::Lock && identity.certainty != LockView::Certainty::Possible && !lock.isGate;
    // The nodes of a counted semaphore do not show which of them wait, unless their data does.
    const bool hidesWhoWaits = dialect.layout == Layout::Counted && !dialect.holdsIfData;
    lock.waitersVisible = dialect.waitersVisible && !hidesWhoWaits;
    lock.recipe = recipeMostLike(dialect);
    if (dialect.layout != Layout::Semaphore)
        return;
    if (const auto gate = locks.find(identity.path + dialect.gateSuffix); gate != locks.end()) {
        book.locks[gate->second].isGate = true;
        book.locks[gate->second].hasCost = false;
    }
}

Ledger::Ledger(Options options) : m_options(std::move(options)), m_last(wholeMilliseconds(m_options.begin))
{
    m_index.book = Book(m_options.shelf);
    m_index.book.begin = m_last;
}

TurnTracker::Listener Ledger::listening(TurnTracker::Listener listener)
{
    listener.onMove = [this](const TrackedLock& lock, const TrackedTurn& tracked, LockChange::Kind kind, Time at) {
        const std::scoped_lock guard(m_mutex);
        note(lock, tracked, kind, at);
        // Forgetting copies all that it keeps, so it waits until at least as much again has been added.
        if (m_index.bytes() - m_keptBytes > std::max(m_options.maxBytes, m_keptBytes))
            forgetBefore(m_index.book.begin + (m_last - m_index.book.begin) / 2);
    };
    listener.onGap = [this](bool begins, Time at) {
        const std::scoped_lock guard(m_mutex);
        write({at, begins ? Entry::Kind::GapBegins : Entry::Kind::GapEnds});
    };
    return listener;
}

std::uint32_t Ledger::accountOf(const TrackedLock& lock, const Turn& turn)
{
    std::string standIn;
    if (m_options.namesOwners && turn.owner.empty() && turn.session != 0)
        standIn = zk::hex(turn.session);
    const bool isNamed = m_options.namesOwners && !turn.owner.empty();
    const auto known = m_index.locks.size();
    const auto account = m_index.accountOf(lock.identity->path, isNamed ? turn.owner : std::as_const(standIn));
    // The first node of an empty lock decides again what kind it is.
    if (m_index.locks.size() > known || lock.queue.size() == 1)
        m_index.describe(m_index.book.accounts.at(account).lock, *lock.identity);
    return account;
}

void Ledger::note(const TrackedLock& lock, const TrackedTurn& tracked, LockChange::Kind kind, Time at)
{
    const auto& turn = tracked.turn;
    const bool isClaim = tracked.contender.part == Contender::Part::Claim;
    const TurnKey key{lock.number, tracked.key, isClaim ? tracked.contender.sequence : 0};
    auto open = m_open.take(key);
    constexpr int serverIdShift = 49;
    Entry entry{.at = at,
                .account = open.account,
                .before = open.standing,
                .after = standingAfter(kind, tracked),
                .mode = turn.mode,
                .session = static_cast<std::uint16_t>((turn.session ^ turn.session >> serverIdShift) & 0x3fff)};

    if (entry.after != Standing::Away) {
        // A semaphore's lease can go unread, and is still that of the owner who came through the gate.
        const bool keepsAccount =
            open.standing != Standing::Away &&
            (!m_options.namesOwners || turn.owner.empty() ||
             m_index.book.owners.at(m_index.book.accounts.at(open.account).owner) == turn.owner);
        entry.account = keepsAccount ? open.account : accountOf(lock, turn);
        m_open.insert(key, {entry.account, entry.after});
    }
    // Some clients give their name only when they hold.
    if (open.standing != Standing::Away && entry.account != open.account) {
        write({at, Entry::Kind::Transfer, open.account, open.standing, Standing::Away, entry.mode, entry.session});
        write(
            {at, Entry::Kind::Transfer, entry.account, Standing::Away, open.standing, entry.mode, entry.session});
    }
    if (entry.before == entry.after)
        return;
    // A node that goes without ending its turn has turned out to belong to another lock, or to none.
    // A waiter that went in a gap may well have held first.
    const bool leftUnseen = entry.before == Standing::Waiting && turn.endUnseenFor > Micros(0);
    if (entry.after == Standing::Away && (!turn.endedAt || leftUnseen))
        entry.kind = Entry::Kind::Transfer;
    else
        entry.lasted = lengthEndedBy(entry, turn);
    write(entry);
}

void Ledger::write(Entry entry)
{
    m_last = entry.at = std::max(m_last, wholeMilliseconds(entry.at));
    if (m_options.onEntry)
        m_options.onEntry(entry, m_index.book);
    else
        m_index.book.append(entry);
}

void Ledger::review(const TurnTracker& tracker)
{
    const std::scoped_lock guard(m_mutex);
    for (const auto& lock : tracker.locks())
        if (const auto found = m_index.locks.find(lock.first); found != m_index.locks.end())
            m_index.describe(found->second, *lock.second.identity);
}

Book Ledger::close(TurnTracker& tracker, Time begin, Time end)
{
    tracker.stopAwaitingLeases(Time::max());
    review(tracker);
    auto whole = book(end);
    whole.begin = wholeMilliseconds(begin);
    return whole;
}

/// Writes the book again from that time on, with only the names that are still needed.
void Ledger::forgetBefore(Time cut)
{
    cut = wholeMilliseconds(cut);
    const auto old = std::exchange(m_index, {}).book;
    auto& book = m_index.book;
    book.begin = cut;
    std::vector<std::optional<std::uint32_t>> newNumbers(static_cast<std::size_t>(old.accounts.size()));
    const auto renumbered = [&](std::uint32_t number) {
        if (!newNumbers[number]) {
            const auto account = old.accounts[number];
            newNumbers[number] = m_index.accountOf(old.locks[account.lock].path, old.owners[account.owner]);
            book.locks[book.accounts.last().lock] = old.locks[account.lock];
        }
        return *newNumbers[number];
    };

    std::vector<std::pair<int, int>> waitingAndHolding(newNumbers.size());
    bool isInGap = false;
    old.forEach([&](const Entry& entry) {
        if (entry.at <= cut && entry.isGap()) {
            isInGap = entry.kind == Entry::Kind::GapBegins;
        } else if (entry.at <= cut) {
            waitingAndHolding[entry.account].first += entry.change(Standing::Waiting);
            waitingAndHolding[entry.account].second += entry.change(Standing::Holding);
        }
    });
    if (isInGap)
        book.append({cut, Entry::Kind::GapBegins});
    for (std::uint32_t account = 0; account < waitingAndHolding.size(); ++account) {
        const auto [waiting, holding] = waitingAndHolding[account];
        for (int i = 0; i < waiting + holding; ++i)
            book.append({cut, Entry::Kind::Transfer, renumbered(account), Standing::Away,
                         i < waiting ? Standing::Waiting : Standing::Holding});
    }
    for (auto& open : m_open)
        open.account = renumbered(open.account);
    m_keptBytes = m_index.bytes();
    old.forEach([&](Entry entry) {
        if (entry.at <= cut)
            return;
        if (!entry.isGap())
            entry.account = renumbered(entry.account);
        book.append(entry);
    });
    // After a quiet time, the older half can be almost empty.
    if (m_index.bytes() - m_keptBytes > m_options.maxBytes / 4 * 3)
        forgetBefore(std::min(m_last, cut + (m_last - cut) / 2 + std::chrono::milliseconds(1)));
}

Book Ledger::book(Time end) const
{
    const std::scoped_lock guard(m_mutex);
    auto copy = m_index.book;
    copy.end = std::max(m_last, wholeMilliseconds(end));
    return copy;
}

} // namespace lockscope::analysis::contention
