#pragma once

#include "lockscope/locks/legacy/exclusive_machine.h"
#include "lockscope/locks/legacy/pinned_removal.h"
#include "lockscope/locks/legacy/semaphore_machine.h"
#include "lockscope/locks/machine.h"

/// Deprecated. This folder has the recipes as earlier releases ran them, so that their saved schedules still play
/// and programs that include their headers still compile. No lock of the library uses it.
namespace lockscope::locks::legacy {

/// Any recipe, with the messages that it sent in schedules of versions 1 to 3.
///
/// Version 3 released the recipes with reused node names through a `PinnedRemoval`. `Attempt::pinsPath` selects
/// that.
class Machine {
public:
    /// `queue` is the scheme of a recipe with one queue, and null for the others.
    Machine(const std::shared_ptr<const Attempt>& attempt, const Scheme* queue);

    Actions step(const Event& event);
    [[nodiscard]] const Status& status() const { return m_status; }
    /// Null for the other recipes.
    [[nodiscard]] const SemaphoreMachine* semaphore() const { return std::get_if<SemaphoreMachine>(&m_machine); }
    void appendState(std::string& key) const;

private:
    using Any = std::variant<QueueMachine, ExclusiveMachine, SemaphoreMachine>;
    static Any choose(const std::shared_ptr<const Attempt>& attempt, const Scheme* queue);

    Actions stepRemoval(const Event& event);
    Actions follow(Actions actions);

    std::shared_ptr<const Attempt> m_attempt;
    Any m_machine;
    bool m_pins;
    Status m_status;
    std::optional<PinnedRemoval> m_removal;
    std::uint16_t m_round = 0;
};

} // namespace lockscope::locks::legacy
