#pragma once

#include "lockscope/analysis/dialects/pattern.h"
#include "lockscope/locks/recipe.h"

#include <QJsonObject>
#include <QStringList>
#include <vector>

namespace lockscope::analysis {

/// The ways of deciding who holds that the code knows. Everything else about a lock is data.
enum class Layout : std::uint8_t {
    Queue,     ///< Numbered nodes. One holds if no earlier node conflicts with it.
    Node,      ///< One node is the lock, and whoever created it holds.
    Semaphore, ///< A queue, called the gate, leads to a folder of leases.
    Counted,   ///< Numbered nodes, of which the first few hold.
    Deadline,  ///< One persistent node, which is locked until the time in its data.
    Data,      ///< One persistent node, whose data says whether it is held and by whom.
    None,      ///< Not a lock: a registry, a work queue or a barrier.
};

enum class Role : std::uint8_t {
    Lock,
    Election, ///< Holding for weeks is normal.
};

/// "lock" or "election", as in files and JSON.
QString roleId(Role role);

/// How one library or system lays out its locks. docs/dialects.md describes each field.
struct Dialect {
    struct Name {
        NamePattern pattern;
        Mode mode = Mode::Exclusive;
        std::optional<DataPattern> data{};
        bool blocksNobody = false;
        bool onlyIfChosen =
            false; ///< Too general to recognise, so it applies only where the user set the dialect.
        bool lockIsParent = false;
    };

    /// A place where the dialect applies. All that is set must hold.
    struct Condition {
        enum class Words : std::uint8_t { Any, Lock, Election, Neither };

        std::optional<PathPattern> path{}; ///< Of the nodes' parent.
        std::vector<std::string> siblings{};
        Words words = Words::Any;
        std::optional<DataPattern> data{};
        bool onlyEphemeral = false;
    };

    /// One way to find the owner. A step that finds something replaces what earlier steps found.
    struct OwnerStep {
        std::string node{}; ///< Read this node instead of the contender's own.
        std::string text{}; ///< Use this text instead of any node's data.
        std::string after{};
        QStringList json{};
        std::vector<int> protobuf{};
        std::optional<DataPattern> match{};
        std::string format{};
        bool holderOnly = false;
    };

    enum class Persistent : std::uint8_t { Never, Stuck, Normal };
    enum class Strays : std::uint8_t { Ignored, Sorted, Fatal };

    std::string id;
    /// The id of the library's dialect if this one only says which system uses it, and otherwise `id`.
    std::string reportedId;
    QString title;
    QString system;
    Layout layout = Layout::Queue;
    std::optional<Role> role; ///< If unset, the words in the path decide.
    int priority = 100;
    bool isGuess = false;
    bool isFallback = false; ///< Stands for nodes of its layout that no dialect recognises.

    std::vector<Name> names;
    std::vector<Condition> where;
    std::vector<Condition> noLeaderWhere;
    std::vector<std::string> lookAt;
    std::vector<OwnerStep> owner;

    std::string family; ///< Dialects of one family wait for each other.
    /// Another family, which this dialect waits for, and whose clients can be told to wait for this one.
    std::string sharesWith;
    Persistent persistent = Persistent::Never;
    Strays strays = Strays::Ignored;
    bool hasUniqueNames = false;
    bool prefixIsId = false; ///< If the names differ by plain words instead, they may be several locks.
    bool waitersVisible = true;
    bool hasRevocation = false;
    bool readerWatchesFirstWriter = false;
    bool allowsDowngrade = false;

    // Other nodes that belong to the lock, as paths relative to the contenders' parent.
    std::string standbys;
    std::string registration;
    std::vector<std::string> leaderNodes;

    // For a semaphore: what follows the lock's path in the paths of its two folders.
    std::string leasesSuffix;
    std::string gateSuffix;
    std::vector<Name> gateNames;
    bool waiterCreatesLease = false;
    std::optional<DataPattern> holdsIfData;

    QString ifHolderDeleted;
    QString ifWaiterDeleted;
    QString readerBeforeWriterHint;
    QString writerBehindReadersHint;

    QJsonObject definition; ///< As it was written, so that it can be saved again.

    [[nodiscard]] QString displayTitle() const { return translated(title); }
    [[nodiscard]] bool hasReaders() const;
    /// The lock is taken and freed by rewriting a node that stays.
    [[nodiscard]] bool isKeptInData() const { return layout == Layout::Deadline || layout == Layout::Data; }
    /// Each node is a lock of its own.
    [[nodiscard]] bool isOneNode() const { return layout == Layout::Node || isKeptInData(); }
    static QString translated(const QString& text);
};

/// The dialects in resources/dialects, highest priority first.
const std::vector<const Dialect*>& builtInDialects();

/// The built-in dialect that stands for unrecognised nodes of this layout: a queue, a node, or none.
const Dialect& fallbackDialect(Layout layout);

/// Ignores letter case and surrounding spaces. Throws Error, listing the names.
const Dialect& dialectNamed(std::string_view id, const std::vector<const Dialect*>& among = builtInDialects());

} // namespace lockscope::analysis
