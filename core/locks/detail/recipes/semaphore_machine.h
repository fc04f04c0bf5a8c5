#pragma once

#include "lockscope/locks/detail/recipes/permit_machine.h"
#include "lockscope/locks/detail/recipes/queue_machine.h"

namespace lockscope::locks {

/// Curator's semaphore.
///
/// 1. Take the gate, which is a mutex.
/// 2. Create a lease, and wait until a permit is free.
/// 3. Release the gate. We now hold.
/// 4. To release, delete the lease.
class SemaphoreMachine {
public:
    explicit SemaphoreMachine(const std::shared_ptr<const Attempt>& attempt);

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const { return m_status; }
    [[nodiscard]] const Status& gate() const { return m_gate.status(); }
    [[nodiscard]] const Status& lease() const { return m_lease.status(); }
    void appendState(std::string& key) const;

private:
    /// The values of `Tag::part`.
    enum Part : std::uint8_t { Gate, Lease, Whole };
    enum class Check : std::uint8_t { NotSent, Sent, Passed };

    void stepPart(Part part, const Event& event, Actions& actions);
    void send(Purpose purpose, zk::Request request, Actions& actions) const;
    void advance(Actions& actions);
    void watchPermitsIfTrying(Actions& actions);
    void onOwnReply(const Event& event, Actions& actions);
    void removeMadeFolders(Actions& actions);
    void summarise();

    std::shared_ptr<const Attempt> m_attempt;
    QueueMachine m_gate;
    PermitMachine m_lease;
    OtherRecipes m_otherRecipes;
    Status m_status;
    std::vector<std::string> m_madeFolders;
    int m_unansweredRemovals = 0;
    Check m_recipeCheck = Check::NotSent;
    bool m_watchesPermits = false;
    std::uint16_t m_round = 0;
};

} // namespace lockscope::locks
