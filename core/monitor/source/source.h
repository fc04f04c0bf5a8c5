#pragma once

#include "lockscope/analysis/turns/tracker.h"
#include "lockscope/zk/session.h"

namespace lockscope::monitor {

/// Past these, a path is left out, and named in the coverage.
struct Limits {
    std::size_t childrenPerPath = 200'000;
    std::size_t nodes = 1'100'000;
    /// With more events than this waiting to be taken, there is a gap, and the tree is read again.
    std::size_t waitingEvents = 100'000;
    std::size_t watchBytesPerSession = 700'000; ///< See `Channels`.
    std::size_t sessions = 32;
};

struct SourceOptions {
    zk::SessionOptions session;
    Limits limits;
    bool follow; ///< Without it, everything is read once and no watch is set.
};

/// One way to learn of an ensemble's edits. It only reads. Use it on its executor only.
class Source {
public:
    struct Listener {
        /// The source has edited the tracker's tree. If the step is not `live`, the edits happened earlier.
        std::function<void(Time at, bool live, analysis::Step::Cause)> onStep;
        /// Changes since that time have been missed. The link is not live again until they are made up for.
        std::function<void(Time since)> onGap;
        std::function<void()> onProgress;
    };

    virtual ~Source() = default;

    virtual void addRoot(const std::string& path) = 0;
    /// Keeps a copy of one directory, without the tree below it.
    virtual void addDirectory(const std::string& path) = 0;
    /// Also reports when this node is rewritten or replaced.
    virtual void watchData(const std::string& path) = 0;
    virtual void noteNewHolder(const analysis::Contender&) {}
    /// To be called once a second.
    virtual void tick() = 0;
    /// Applies what has been held back for nothing, and returns the state.
    virtual analysis::Link updateLink() = 0;
    /// Calls back when the leader has answered, unless the connection is lost first.
    virtual void reachLeader(std::function<void()> onAnswer) = 0;

    [[nodiscard]] virtual const zk::SessionEvent& session() const = 0;
    [[nodiscard]] virtual std::optional<Error> failure() const = 0;
    /// Whether it keeps the tree's folder at this path up to date.
    [[nodiscard]] virtual bool keeps(std::string_view path) const = 0;
    /// The roots that have been read and do not exist.
    [[nodiscard]] virtual std::vector<std::string> missingRoots() const = 0;
    [[nodiscard]] virtual std::size_t watchCount() const = 0;
    /// Whether it sees every change, however short.
    [[nodiscard]] virtual bool isExact() const { return false; }
    /// How many nodes the roots have, or 0 if that is not known.
    [[nodiscard]] virtual std::size_t expectedNodes() const { return 0; }
    /// No later step will be for a time before this.
    [[nodiscard]] virtual Time seenUntil() const { return now(); }
    /// If the connection turns out to be lost, the gap begins here.
    [[nodiscard]] virtual Time lastContact() const = 0;
};

/// The sequence counter never gives a name twice while the parent stands.
bool nameCannotReturn(std::string_view name);

} // namespace lockscope::monitor
