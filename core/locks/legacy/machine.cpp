#include "lockscope/locks/legacy/machine.h"

namespace lockscope::locks::legacy {

Machine::Machine(const std::shared_ptr<const Attempt>& attempt, const Scheme* queue)
    : m_attempt(attempt), m_machine(choose(attempt, queue)),
      m_pins(attempt->pinsPath && (queue ? !queue->hasUniqueNames() : attempt->spec.recipe == Recipe::Exclusive))
{
}

Machine::Any Machine::choose(const std::shared_ptr<const Attempt>& attempt, const Scheme* queue)
{
    if (queue)
        return QueueMachine(attempt, *queue);
    if (attempt->spec.recipe == Recipe::Exclusive)
        return ExclusiveMachine(attempt);
    return SemaphoreMachine(attempt);
}

Actions Machine::step(const Event& event)
{
    if (m_removal)
        return stepRemoval(event);
    auto actions = std::visit([&](auto& machine) { return machine.step(event); }, m_machine);
    m_status = std::visit([](const auto& machine) { return machine.status(); }, m_machine);
    if (!m_pins || actions.empty() || actions.back().tag.purpose != Purpose::Delete)
        return actions;
    // The removal replaces the machine's own delete, and ignores the replies that are still on their way to the
    // machine.
    m_round = static_cast<std::uint16_t>(actions.back().tag.round + 1);
    return follow(m_removal.emplace(m_status.node, m_status.token, m_attempt).start());
}

Actions Machine::stepRemoval(const Event& event)
{
    using Kind = Event::Kind;
    if (m_status.phase == Phase::Done || (event.kind == Kind::Reply && event.tag.round != m_round))
        return {};
    if (event.kind == Kind::Expired) {
        m_status.phase = Phase::Done;
        m_status.step = Step::None;
        m_status.stranded = false;
    } else if (event.kind == Kind::Disconnected) {
        ++m_round;
        auto actions = m_removal->start();
        actions.insert(actions.begin(), {zk::Request::sync(m_attempt->spec.path), {Purpose::Sync}});
        return follow(std::move(actions));
    } else if (event.kind == Kind::Reply) {
        return follow(m_removal->onReply(event.tag.purpose, event.reply));
    } else if (event.kind == Kind::Retry && m_status.stranded) {
        return follow(m_removal->start());
    }
    return {};
}

Actions Machine::follow(Actions actions)
{
    for (auto& action : actions)
        action.tag.round = m_round;
    m_status.stranded = m_removal->isStranded();
    if (m_removal->isDone()) {
        m_status.phase = Phase::Done;
        m_status.step = Step::None;
    }
    return actions;
}

void Machine::appendState(std::string& key) const
{
    key += static_cast<char>(m_status.phase);
    if (m_status.phase == Phase::Done)
        return;
    std::visit([&](const auto& machine) { machine.appendState(key); }, m_machine);
    if (m_removal)
        m_removal->appendState(key += static_cast<char>(m_round));
}

} // namespace lockscope::locks::legacy
