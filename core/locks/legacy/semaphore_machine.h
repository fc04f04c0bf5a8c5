#pragma once

#include "lockscope/locks/detail/recipes/permit_machine.h"
#include "lockscope/locks/detail/recipes/queue_machine.h"

namespace lockscope::locks::legacy {

/// Deprecated: the semaphore of earlier releases. A try gave up whenever the gate was taken.
class SemaphoreMachine {
public:
    explicit SemaphoreMachine(const std::shared_ptr<const Attempt>& attempt);

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const { return m_status; }
    [[nodiscard]] const Status& gate() const { return m_gate.status(); }
    [[nodiscard]] const Status& lease() const { return m_lease.status(); }
    void appendState(std::string& key) const;

private:
    void stepPart(SequentialMachine& part, const Event& event, Actions& actions);
    void advance(Actions& actions);
    void summarise();

    QueueMachine m_gate;
    PermitMachine m_lease;
    Status m_status;
};

} // namespace lockscope::locks::legacy
