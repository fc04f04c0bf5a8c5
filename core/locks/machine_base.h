#pragma once

#include "lockscope/locks/pinned_removal.h"

#include <memory>

namespace lockscope::locks {

/// The part of a recipe that looks after one node: its parents, its lost replies and its end.
class MachineBase {
public:
    [[nodiscard]] const Status& status() const { return m_status; }
    Actions step(const Event& event);

protected:
    explicit MachineBase(std::shared_ptr<const Attempt> attempt) : m_attempt(std::move(attempt)) {}
    ~MachineBase() = default;
    MachineBase(const MachineBase&) = default;
    MachineBase(MachineBase&&) = default;
    MachineBase& operator=(const MachineBase&) = default;
    MachineBase& operator=(MachineBase&&) = default;

    virtual void create() = 0;
    /// Removes the node, or waits for the reply that says whether there is one.
    virtual void cleanUp() = 0;
    /// Finds out what the server did while it could not be heard.
    virtual void recover() = 0;
    virtual void onReply(Purpose purpose, const zk::Reply& reply) = 0;
    virtual void onWatch(const zk::WatchEvent& event) = 0;

    void send(Purpose purpose, zk::Request request);
    void discardPendingReplies() { ++m_round; }
    void makeParent(std::string_view path, zk::CreateMode mode);
    void onParentMade(const zk::Reply& reply, zk::CreateMode mode);
    void createUnlessLeaving();
    void reach(Step step);
    void hold();
    void leave(Outcome outcome);
    void finish(Outcome outcome);
    /// Hands the rest of this machine's life to a `PinnedRemoval`.
    void removePinned();
    void appendBaseState(std::string& key) const;

    [[nodiscard]] const Attempt& attempt() const { return *m_attempt; }
    [[nodiscard]] bool isOurRecord(std::string_view data) const;
    /// These three are about the node that the reply being handled shows.
    [[nodiscard]] bool isOursByRecord(const zk::Reply& node) const;
    [[nodiscard]] bool isUnclaimed() const { return m_ownership == Ownership::Unclaimed; }
    [[nodiscard]] bool isTaken() const { return m_ownership == Ownership::Taken; }
    static Outcome outcomeOf(zk::Code refusal);

    Status m_status;
    bool m_hasHeld = false;

private:
    void follow(Actions ofRemoval);

    std::shared_ptr<const Attempt> m_attempt;
    Actions m_outbox;
    std::optional<PinnedRemoval> m_removal;
    std::uint16_t m_round = 0;
    Ownership m_ownership = Ownership::ByRecord;
};

} // namespace lockscope::locks
