#include "ui/simulate/known_queue.h"

#include <algorithm>

namespace lockscope::ui {

using namespace analysis;
using ClientState = sim::ClientStatus::State;

LockPointer knownQueue(const sim::Simulation& simulation, const std::string& path, const LockView* seen)
{
    const auto paths = simulation.scenario().paths();
    if (std::ranges::count(paths, path) == 0 || (seen && seen->dialect->waitersVisible && !seen->isUnknown()))
        return nullptr;
    auto clients = simulation.clients();
    std::erase_if(clients, [&](const sim::ClientStatus& client) {
        return client.lock != path ||
               (client.state != ClientState::Holding && client.state != ClientState::Waiting);
    });
    std::ranges::sort(clients, {}, [](const sim::ClientStatus& client) {
        return std::pair(client.state != ClientState::Holding, client.since);
    });
    LockView lock{.path = path, .dialect = &fallbackDialect(Layout::Queue)};
    for (const auto& client : clients) {
        const auto name = client.name.toStdString();
        lock.contenders.push_back(
            {.node = std::make_shared<const Node>(zk::childPath(path, name), "", zk::Stat{.czxid = client.id + 1}),
             .dialect = lock.dialect,
             .owner = name,
             .state = client.state == ClientState::Holding ? analysis::State::Holding : analysis::State::Waiting,
             .holdingSince = client.since});
    }
    lock.count();
    return std::make_shared<const LockView>(std::move(lock));
}

} // namespace lockscope::ui
