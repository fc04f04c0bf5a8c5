#pragma once

#include "lockscope/sim/worker.h"

namespace lockscope::sim {

/// The workers and hosts of a run. Any thread may call it, and a worker lives as long as the crew.
class Crew {
public:
    Crew(Workplace& workplace, Network& network) : m_workplace(workplace), m_network(network) {}

    void hire(const Group& group);
    /// Adds a worker with a session of its own, unless the run has as many as it may have.
    void hire(const Group& group, Behaviour behaviour);

    /// In the order of their ids.
    [[nodiscard]] std::vector<Worker*> workers() const;
    /// Null if no worker has that id.
    [[nodiscard]] Worker* worker(int id) const;
    [[nodiscard]] std::vector<std::shared_ptr<Host>> hosts() const;
    /// The numbers that come from all workers together.
    void measure(Figures& figures) const;

private:
    std::shared_ptr<Host> addHost(const Group& group);
    void addWorker(const Group& group, Behaviour behaviour, std::shared_ptr<Host> host);

    Workplace& m_workplace;
    Network& m_network;
    mutable std::mutex m_mutex;
    std::map<QString, int> m_lastNumbers;
    std::vector<std::shared_ptr<Host>> m_hosts;
    std::vector<std::unique_ptr<Worker>> m_workers;
};

} // namespace lockscope::sim
