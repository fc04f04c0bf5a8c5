#pragma once

#include "lockscope/locks/queue_machine.h"

namespace lockscope::locks {

/// Curator's semaphore: a mutex is the gate, and whoever holds it creates a lease and waits for a free permit.
class SemaphoreMachine {
public:
    explicit SemaphoreMachine(const std::shared_ptr<const Attempt>& attempt);

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const { return m_status; }
    [[nodiscard]] const Status& gate() const { return m_gate.status(); }
    [[nodiscard]] const Status& lease() const { return m_lease.status(); }
    void appendState(std::string& key) const;

private:
    void stepPart(QueueMachine& part, const Event& event, Actions& actions);
    void advance(Actions& actions);
    void summarise();

    QueueMachine m_gate;
    QueueMachine m_lease;
    Status m_status;
};

} // namespace lockscope::locks
