#pragma once

#include "lockscope/analysis/contention/book.h"
#include "lockscope/analysis/turns/turn_tracker.h"

#include <QHash>
#include <limits>
#include <mutex>
#include <unordered_map>

namespace lockscope::analysis::contention {

/// Writes the moves of a tracker's turns into a book. Any thread may call it.
class Ledger {
public:
    /// Some 300,000 turns.
    static constexpr qsizetype liveBytes = 8 << 20;

    struct Options {
        Time begin{};
        /// Past this size, the older half is forgotten.
        qsizetype maxBytes = std::numeric_limits<qsizetype>::max();
        /// If set, this gets the entries, and the book keeps only the names.
        std::function<void(const Entry&, const Book&)> onEntry{};
        /// Without it, each lock has one account.
        bool namesOwners = true;
        /// For a book that forgets nothing.
        std::shared_ptr<Shelf> shelf{};
    };

    explicit Ledger(Options options);

    /// Adds the callbacks that feed the ledger, which must outlive the tracker.
    [[nodiscard]] TurnTracker::Listener listening(TurnTracker::Listener listener);
    /// Takes over what the tracker now knows of its locks, as after a new rule.
    void review(const TurnTracker& tracker);
    /// The book of a history that has been played to its end.
    Book close(TurnTracker& tracker, Time begin, Time end);

    /// The book ends at that time, or at its last entry if that is later.
    [[nodiscard]] Book book(Time end) const;

private:
    struct TurnKey {
        std::size_t lock;
        std::int64_t turn;
        std::int64_t sequence; ///< The nodes of one transaction have the same czxid.

        bool operator==(const TurnKey&) const = default;
        friend std::size_t qHash(const TurnKey& key, std::size_t seed)
        {
            return qHashMulti(seed, key.lock, key.turn, key.sequence);
        }
    };
    struct OpenTurn {
        std::uint32_t account = 0;
        Standing standing = Standing::Away;
    };
    /// A book, with the way from names to their numbers in it.
    struct Index {
        std::uint32_t accountOf(const std::string& path, const std::string& owner);
        void describe(std::uint32_t lock, const LockIdentity& identity);
        [[nodiscard]] qsizetype bytes() const { return book.bytes() + bytesOfNames; }

        Book book;
        std::unordered_map<std::string, std::uint32_t> locks;
        std::unordered_map<std::string, std::uint32_t> owners;
        QHash<quint64, std::uint32_t> accounts;
        qsizetype bytesOfNames = 0;
    };

    void note(const TrackedLock& lock, const TrackedTurn& tracked, LockChange::Kind kind, Time at);
    std::uint32_t accountOf(const TrackedLock& lock, const Turn& turn);
    void write(Entry entry);
    void forgetBefore(Time cut);

    const Options m_options;
    mutable std::mutex m_mutex;
    Index m_index;
    QHash<TurnKey, OpenTurn> m_open;
    Time m_last;
    /// What forgetting has had to keep, such as the turns that still last.
    qsizetype m_keptBytes = 0;
};

} // namespace lockscope::analysis::contention
