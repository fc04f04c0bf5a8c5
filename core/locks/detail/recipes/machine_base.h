#pragma once

#include "lockscope/locks/machine_types.h"

#include <memory>

namespace lockscope::locks {

/// What all recipes share: the phases of an attempt, creating missing parents, and dropping outdated replies.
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
    /// Finds out what the server did while the connection was down.
    virtual void recover() = 0;
    virtual void onReply(Purpose purpose, const zk::Reply& reply) = 0;
    virtual void onWatch(const zk::WatchEvent& event) = 0;

    void send(Purpose purpose, zk::Request request);
    void readNeighbours(std::vector<zk::Request> reads);
    void discardPendingReplies() { ++m_round; }
    void makeParent(std::string_view path, zk::CreateMode mode);
    void onParentMade(const zk::Reply& reply, zk::CreateMode mode);
    void createUnlessLeaving();
    void reach(Step step);
    void hold();
    void leave(Outcome outcome);
    void finish(Outcome outcome);
    /// Gives up, because this child of the path belongs to a recipe that ours cannot be ordered with.
    void refuseBecauseOf(const std::string& child);
    void appendBaseState(std::string& key) const;

    [[nodiscard]] const Attempt& attempt() const { return *m_attempt; }
    [[nodiscard]] bool isOurRecord(std::string_view data) const;
    /// These are about the node in the reply that is being handled.
    [[nodiscard]] bool isOursByRecord(const zk::Reply& node) const;
    [[nodiscard]] bool isUnclaimed() const { return m_ownership == Ownership::Unclaimed; }
    [[nodiscard]] bool isTaken() const { return m_ownership == Ownership::Taken; }
    /// For a node whose create succeeded on a server that did not tell its czxid.
    [[nodiscard]] bool isOurNewNode(const zk::Reply& node) const;
    static Outcome outcomeOf(zk::Code refusal);
    /// Also keeps the error's description for the user.
    Outcome outcomeOf(const zk::Reply& refusal);

    Status m_status;
    bool m_hasHeld = false;

private:
    std::shared_ptr<const Attempt> m_attempt;
    Actions m_outbox;
    std::uint16_t m_round = 0;
    Ownership m_ownership = Ownership::ByRecord;
};

} // namespace lockscope::locks
