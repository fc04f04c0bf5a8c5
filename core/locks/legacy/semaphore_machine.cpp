#include "lockscope/locks/legacy/semaphore_machine.h"

namespace lockscope::locks::legacy {

SemaphoreMachine::SemaphoreMachine(const std::shared_ptr<const Attempt>& attempt)
    : m_gate(attempt, gateScheme, gateDirectory), m_lease(attempt)
{
}

Actions SemaphoreMachine::step(const Event& event)
{
    Actions actions;
    switch (event.kind) {
    case Event::Kind::Start: stepPart(m_gate, event, actions); break;
    case Event::Kind::Stop: stepPart(m_lease, event, actions); break;
    case Event::Kind::Reply:
        event.tag.part == 0 ? stepPart(m_gate, event, actions) : stepPart(m_lease, event, actions);
        break;
    default: stepPart(m_gate, event, actions); stepPart(m_lease, event, actions);
    }
    advance(actions);
    summarise();
    return actions;
}

void SemaphoreMachine::stepPart(SequentialMachine& part, const Event& event, Actions& actions)
{
    for (auto& action : part.step(event)) {
        action.tag.part = &part == &m_lease;
        actions.push_back(std::move(action));
    }
}

void SemaphoreMachine::advance(Actions& actions)
{
    if (gate().phase == Phase::Holding && lease().phase == Phase::Idle)
        stepPart(m_lease, {Event::Kind::Start}, actions);
    // Without its gate, a pending lease would block the next waiter's.
    if (gate().phase >= Phase::Leaving && lease().phase <= Phase::Acquiring)
        stepPart(m_lease, Event::stop(gate().outcome), actions);
    // The gate goes last, because a lease with no gate beside it reads as held.
    if (lease().phase == Phase::Holding || lease().phase == Phase::Done)
        stepPart(m_gate, Event::stop(Outcome::Released), actions);
}

void SemaphoreMachine::summarise()
{
    m_status = lease().phase == Phase::Idle ? gate() : lease();
    if (gate().phase == Phase::Done)
        return;
    // Held only once the gate is free, so that another client's try is not turned away at it.
    if (lease().phase == Phase::Holding || lease().phase == Phase::Done) {
        m_status.phase = lease().phase == Phase::Holding ? Phase::Acquiring : Phase::Leaving;
        m_status.step = gate().step;
    }
}

void SemaphoreMachine::appendState(std::string& key) const
{
    m_gate.appendState(key);
    m_lease.appendState(key);
}

} // namespace lockscope::locks::legacy
