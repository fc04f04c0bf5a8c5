#pragma once

#include "lockscope/base/times.h"
#include "lockscope/locks/recipe.h"
#include "lockscope/script/script.h"
#include "lockscope/zk/executor.h"

#include <QJsonObject>
#include <QStringList>
#include <optional>
#include <vector>

namespace lockscope::sim {

using zk::Milliseconds;

enum class Fault : std::uint8_t {
    Crash,
    Hang,
    Freeze,
    Cut,
    Latency,
    LoseReply,
    ForceRelease,
    Heal,
    KillLeader,
    KillFollower,
    RestartServers,
};

/// The names in scenario files, in the order of the enumeration.
QStringList faultNames();
QString faultTitle(Fault fault);
constexpr bool isServerFault(Fault fault)
{
    return fault >= Fault::KillLeader;
}

/// A fixed time, or a random one if `upTo` is the longer.
struct TimeRange {
    Milliseconds least{};
    Milliseconds upTo{};
    bool operator==(const TimeRange&) const = default;
};

/// Clients that behave alike.
struct Group {
    /// Whether each client keeps to one shard, or takes any of them in each turn.
    enum class ShardBy : std::uint8_t { Client, Turn };
    static constexpr int maxShards = 1000;

    QString label = "client";
    Recipe recipe = Recipe::Mutex;
    std::vector<std::string> paths{}; ///< Taken in this order. Empty means the recipe's default.
    std::string prefix = "queue-";
    int leases = 1;
    int clients = 10;
    int sessions = 0; ///< 0 gives each client its own.
    int readers = 0;  ///< Percent of the clients; only for recipes that have readers.
    int stuck = 0;    ///< More clients, which acquire first and never release.
    int rounds = 0;   ///< 0 for no limit.
    TimeRange hold{Milliseconds(10)};
    TimeRange think{};
    /// If set, it runs instead of `recipe`. Each client then has a session of its own, and takes one lock.
    script::ScriptPointer script{};
    /// A distribution: each turn multiplies its time by one of these, and uses them all equally often.
    std::vector<double> holdFactors{};
    std::vector<double> thinkFactors{};
    /// If set, `readers` is the share of each client's turns instead.
    bool mixed = false;
    /// The one path stands for this many locks, of which a turn takes one.
    int shards = 1;
    ShardBy shardBy = ShardBy::Client;

    /// One of `recipeChoices`, or a script's file. Throws Error and FileError.
    void setRecipe(const QString& nameOrFile);
    [[nodiscard]] QString recipeTitle() const;
    [[nodiscard]] bool hasReaders() const { return script ? script->readers : lockscope::hasReaders(recipe); }
    /// The locks that a turn takes, or the shards of which it takes one. Throws Error if a path cannot work.
    [[nodiscard]] std::vector<LockSpec> specs() const;
    bool operator==(const Group&) const = default;
};

/// The library's recipes, and then the written ones.
QStringList recipeChoices();

/// Whether a client can suffer this fault only if its traffic goes through the fault proxy.
inline bool needsProxy(Fault fault)
{
    return !isServerFault(fault) && fault != Fault::Hang && fault != Fault::ForceRelease && fault != Fault::Heal;
}

struct PlannedFault {
    Fault kind = Fault::Crash;
    Milliseconds at{};    ///< Once, at this time...
    Milliseconds every{}; ///< ...or again and again, this far apart on average.
    Milliseconds lasting{};
    bool operator==(const PlannedFault&) const = default;
};

/// What the real clients did, whose load a scenario was made from.
struct Measurement {
    double perSecond = 0;
    Micros medianWait{};

    [[nodiscard]] QJsonObject toJson() const;
    bool operator==(const Measurement&) const = default;
};

struct Scenario {
    static constexpr int formatVersion = 3;
    static constexpr int maxClients = 1000;
    /// Each client has an object for each of its shards.
    static constexpr int maxClientsTimesShards = 100'000;
    static constexpr double leastSpeed = 0.001;
    static constexpr double mostSpeed = 1e6;

    QString name = "custom";
    QString description{};
    std::vector<Group> groups{Group{}};
    std::vector<PlannedFault> faults{};
    Milliseconds duration{}; ///< 0 for no limit.
    Milliseconds sessionTimeout{5000};
    int tasks = 0; ///< If set, the clients are a pool that runs this many tasks, each with a new session.
    std::optional<int> stock{};
    int servers = 1;
    qint64 seed = 1;
    bool locking = true;
    bool fencing = true;
    /// How much faster than real time the run's clock goes. Only `duration` and the timeouts keep real time.
    double speed = 1;
    /// A scenario that has this names a real lock, so it runs only in the sandbox.
    std::optional<Measurement> measured{};

    /// Throws Error if it cannot run.
    void check() const;
    /// In all groups, with the stuck ones.
    [[nodiscard]] int clientCount() const;
    [[nodiscard]] bool endsByItself() const;
    [[nodiscard]] std::vector<std::string> paths() const;
    /// Short texts for the settings that tell two runs apart, always in one order.
    [[nodiscard]] QStringList traits() const;
    bool operator==(const Scenario&) const = default;
};

} // namespace lockscope::sim
