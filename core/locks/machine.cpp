#include "lockscope/locks/machine.h"

#include "lockscope/locks/detail/recipes/downgrade_machine.h"
#include "lockscope/locks/detail/recipes/exclusive_machine.h"
#include "lockscope/locks/detail/recipes/semaphore_machine.h"

#include <variant>

namespace lockscope::locks {
namespace {

using AnyMachine = std::variant<QueueMachine, DowngradeMachine, ExclusiveMachine, SemaphoreMachine>;

AnyMachine machineFor(const std::shared_ptr<const Attempt>& attempt)
{
    if (!attempt->downgradeFrom.empty())
        return DowngradeMachine(attempt, readWriteScheme);
    if (const auto* scheme = queueSchemeOf(attempt->spec.recipe))
        return QueueMachine(attempt, *scheme);
    if (attempt->spec.recipe == Recipe::Exclusive)
        return ExclusiveMachine(attempt);
    return SemaphoreMachine(attempt);
}

} // namespace

struct Machine::State {
    explicit State(AnyMachine chosen) : machine(std::move(chosen)) {}
    AnyMachine machine;
};

Machine::Machine(const std::shared_ptr<const Attempt>& attempt)
    : m_state(std::make_shared<State>(machineFor(attempt)))
{
}

Machine::Machine(const std::shared_ptr<const Attempt>& attempt, const Scheme& scheme)
    : m_state(std::make_shared<State>(QueueMachine(attempt, scheme)))
{
}

Actions Machine::step(const Event& event)
{
    if (m_state.use_count() > 1)
        m_state = std::make_shared<State>(*m_state);
    return std::visit([&](auto& machine) { return machine.step(event); }, m_state->machine);
}

const Status& Machine::status() const
{
    return std::visit([](const auto& machine) -> const Status& { return machine.status(); }, m_state->machine);
}

const Status* Machine::gate() const
{
    const auto* semaphore = std::get_if<SemaphoreMachine>(&m_state->machine);
    return semaphore ? &semaphore->gate() : nullptr;
}

const Status* Machine::lease() const
{
    const auto* semaphore = std::get_if<SemaphoreMachine>(&m_state->machine);
    return semaphore ? &semaphore->lease() : nullptr;
}

void Machine::appendState(std::string& key) const
{
    std::visit([&](const auto& machine) { machine.appendState(key); }, m_state->machine);
}

} // namespace lockscope::locks
