#pragma once

#include "lockscope/locks/detail/recipes/downgrade_machine.h"
#include "lockscope/locks/detail/recipes/exclusive_machine.h"
#include "lockscope/locks/detail/recipes/semaphore_machine.h"

#include <variant>

namespace lockscope::locks {

/// The state machine of any recipe.
class Machine {
public:
    explicit Machine(const std::shared_ptr<const Attempt>& attempt);
    explicit Machine(QueueMachine machine) : m_machine(std::move(machine)) {}

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const;
    /// Null for the other recipes.
    [[nodiscard]] const SemaphoreMachine* semaphore() const { return std::get_if<SemaphoreMachine>(&m_machine); }
    void appendState(std::string& key) const;

private:
    using Any = std::variant<QueueMachine, DowngradeMachine, ExclusiveMachine, SemaphoreMachine>;
    static Any choose(const std::shared_ptr<const Attempt>& attempt);

    Any m_machine;
};

} // namespace lockscope::locks
