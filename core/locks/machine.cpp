#include "lockscope/locks/machine.h"

namespace lockscope::locks {

Machine::Machine(const std::shared_ptr<const Attempt>& attempt) : m_machine(choose(attempt)) {}

Machine::Any Machine::choose(const std::shared_ptr<const Attempt>& attempt)
{
    if (!attempt->downgradeFrom.empty())
        return DowngradeMachine(attempt, readWriteScheme);
    switch (attempt->spec.recipe) {
    case Recipe::Exclusive: return ExclusiveMachine(attempt);
    case Recipe::Shared: return QueueMachine(attempt, sharedScheme);
    case Recipe::Queue: return QueueMachine(attempt, plainScheme);
    case Recipe::Mutex: return QueueMachine(attempt, mutexScheme);
    case Recipe::ReadWrite: return QueueMachine(attempt, readWriteScheme);
    case Recipe::Kazoo: return QueueMachine(attempt, kazooScheme);
    case Recipe::Semaphore:
    case Recipe::SemaphoreMutex: break;
    }
    return SemaphoreMachine(attempt);
}

Actions Machine::step(const Event& event)
{
    return std::visit([&](auto& machine) { return machine.step(event); }, m_machine);
}

const Status& Machine::status() const
{
    return std::visit([](const auto& machine) -> const Status& { return machine.status(); }, m_machine);
}

void Machine::appendState(std::string& key) const
{
    std::visit([&](const auto& machine) { machine.appendState(key); }, m_machine);
}

} // namespace lockscope::locks
