#include "lockscope/sim/crew.h"

#include <cmath>

namespace lockscope::sim {

void Crew::hire(const Group& group)
{
    for (int i = 0; i < group.stuck; ++i)
        hire(group, Behaviour::Stuck);
    const int sessions =
        group.sessions == 0 || group.script || m_workplace.scenario.tasks > 0 ? group.clients : group.sessions;
    const int percent = group.hasReaders() && !group.mixed ? group.readers : 0;
    std::vector<std::shared_ptr<Host>> hosts;
    for (int i = 0; i < group.clients && !m_workplace.stop.stop_requested(); ++i) {
        if (i < sessions)
            hosts.push_back(addHost(group));
        // Spreads the readers evenly among the writers.
        const bool reads = ((i + 1) * percent + 50) / 100 > (i * percent + 50) / 100;
        addWorker(group, reads ? Behaviour::Reader : Behaviour::Writer,
                  hosts[static_cast<std::size_t>(i % sessions)]);
    }
}

void Crew::hire(const Group& group, Behaviour behaviour)
{
    if (std::ssize(workers()) < Scenario::maxClients)
        addWorker(group, behaviour, addHost(group));
}

std::shared_ptr<Host> Crew::addHost(const Group& group)
{
    const std::scoped_lock lock(m_mutex);
    return m_hosts.emplace_back(std::make_shared<Host>(m_network, group));
}

void Crew::addWorker(const Group& group, Behaviour behaviour, std::shared_ptr<Host> host)
{
    const std::scoped_lock lock(m_mutex);
    auto label = group.label;
    if (behaviour == Behaviour::Stuck)
        label = "stuck";
    else if (behaviour == Behaviour::ByHand)
        label = "by-hand";
    const ClientStatus identity{static_cast<int>(m_workers.size()),
                                label + '-' + QString::number(++m_lastNumbers[label]), behaviour};
    m_workers.push_back(std::make_unique<Worker>(m_workplace, group, std::move(host), identity));
}

std::vector<Worker*> Crew::workers() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Worker*> workers;
    workers.reserve(m_workers.size());
    for (const auto& worker : m_workers)
        workers.push_back(worker.get());
    return workers;
}

Worker* Crew::worker(int id) const
{
    const std::scoped_lock lock(m_mutex);
    return id >= 0 && id < std::ssize(m_workers) ? m_workers[static_cast<std::size_t>(id)].get() : nullptr;
}

std::vector<std::shared_ptr<Host>> Crew::hosts() const
{
    const std::scoped_lock lock(m_mutex);
    return m_hosts;
}

void Crew::measure(Figures& figures) const
{
    for (const auto& host : hosts()) {
        const auto counters = host->counters();
        figures.requests += counters.requests;
        figures.wakeUps += counters.wakeUps;
    }
    std::int64_t rivals = 0;
    std::int64_t sum = 0;
    double squares = 0;
    for (const auto* worker : workers()) {
        ++figures.clients;
        if (const auto status = worker->status();
            status.behaviour != Behaviour::Stuck && status.behaviour != Behaviour::ByHand) {
            ++rivals;
            sum += status.grants;
            squares += std::pow(static_cast<double>(status.grants), 2);
        }
    }
    if (sum == 0)
        return;
    // Even in the fairest possible run, some clients have had one grant more than the others.
    const auto each = std::div(sum, rivals);
    figures.fairness = (static_cast<double>(rivals) * std::pow(static_cast<double>(each.quot), 2) +
                        static_cast<double>(each.rem * (2 * each.quot + 1))) /
                       squares;
}

} // namespace lockscope::sim
