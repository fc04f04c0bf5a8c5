#pragma once

#include "lockscope/locks/machine_types.h"

#include <memory>

namespace lockscope::locks {

/// The state machine of any recipe. It is a value: copies share their state until one of them takes a step.
class Machine {
public:
    explicit Machine(const std::shared_ptr<const Attempt>& attempt);
    /// A queue with a scheme of the caller's own, which must outlive the machine.
    Machine(const std::shared_ptr<const Attempt>& attempt, const Scheme& scheme);

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const;
    /// The two halves of a semaphore. Null for the other recipes.
    [[nodiscard]] const Status* gate() const;
    [[nodiscard]] const Status* lease() const;
    void appendState(std::string& key) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace lockscope::locks
