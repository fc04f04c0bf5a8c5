#pragma once

#include "lockscope/base/number_log.h"
#include "lockscope/base/times.h"
#include "lockscope/locks/recipe.h"

#include <QList>
#include <functional>
#include <optional>
#include <string>

/// Where the waiting goes: which locks cost it, and which owners cause it.
namespace lockscope::analysis::contention {

enum class Standing : std::uint8_t { Away, Waiting, Holding };

/// One client begins or stops to wait or to hold.
struct Entry {
    enum class Kind : std::uint8_t {
        Move,
        Transfer, ///< Nothing was seen to happen. The client gets another account, is carried over, or is gone.
        GapBegins,
        GapEnds,
    };

    Time at{}; ///< In whole milliseconds, which is how a server logs it.
    Kind kind = Kind::Move;
    std::uint32_t account = 0;
    Standing before = Standing::Away;
    Standing after = Standing::Away;
    Mode mode = Mode::Exclusive;
    /// Enough of the session's id to tell apart the clients of one owner.
    std::uint16_t session = 0;
    /// The length of the wait or the hold that has ended, if all of it was seen.
    std::optional<Micros> lasted{};

    [[nodiscard]] bool isGap() const { return kind >= Kind::GapBegins; }
    /// Whether a client that had that standing leaves the lock.
    [[nodiscard]] bool endsTurn(Standing standing) const
    {
        return kind == Kind::Move && before == standing && after == Standing::Away;
    }
    /// 1 if the client enters that standing, -1 if it leaves it, and otherwise 0.
    [[nodiscard]] int change(Standing standing) const { return int{after == standing} - int{before == standing}; }
};

/// Entries in the order of their times, in about 8 bytes each, with the names that they refer to. A copy shares
/// its memory, so it costs nothing.
class Book {
public:
    struct Lock {
        std::string path;
        /// Nobody loses time by waiting in an election, or in nodes that are probably no lock.
        bool hasCost = true;
        bool isGate = false; ///< A semaphore's gate looks like a lock of its own until a lease has been seen.
        bool waitersVisible = true;
        Recipe recipe = Recipe::Mutex; ///< The library's recipe that is most like it.
    };
    /// One owner at one lock.
    struct Account {
        std::uint32_t lock = 0;
        std::uint32_t owner = 0;
    };

    Book() : Book(nullptr) {}
    explicit Book(std::shared_ptr<Shelf> shelf) : m_packed(1, std::move(shelf)) {}

    void append(const Entry& entry);
    void forEach(const std::function<void(const Entry&)>& visit) const;
    [[nodiscard]] qsizetype bytes() const { return m_packed.bytesInMemory(); }

    QList<Lock> locks;
    QList<std::string> owners; ///< A client with no name is known by its session.
    QList<Account> accounts;
    /// What the book covers.
    Time begin{};
    Time end{};

private:
    NumberLog m_packed;
};

} // namespace lockscope::analysis::contention
