#include "bench/bench.h"
#include "lockscope/sim/scenario_file.h"
#include "lockscope/sim/simulation.h"

namespace lockscope::bench {

using namespace std::chrono_literals;

void listeningCost()
{
    const auto server = std::make_shared<sandbox::Sandbox>();
    const auto rate = [&](int clients, bool isProxied, bool isHeard) {
        sim::Scenario scenario;
        scenario.duration = 3s;
        scenario.groups = {{}};
        auto& group = scenario.groups.front();
        group.clients = clients;
        group.hold = group.think = {};
        const auto wiretap = isHeard ? std::make_shared<sandbox::Wiretap>() : nullptr;
        sim::Simulation run(scenario,
                            {{{.servers = server->connectString()}, true}, server, isProxied, {}, wiretap});
        run.wait(5min);
        run.throwIfFailed();
        return static_cast<double>(run.figures().acquisitions()) / (run.figures().elapsed / 1.0s);
    };
    rate(50, true, true);
    printRow({"Clients", "No proxy", "Through the proxy", "With listening", "Listening costs, %"});
    for (const int clients : {1, 50}) {
        std::array<std::vector<double>, 4> columns;
        for (int run = 0; run < runs(7); ++run) {
            columns[0].push_back(rate(clients, false, false));
            columns[1].push_back(rate(clients, true, false));
            columns[2].push_back(rate(clients, true, true));
            columns[3].push_back(100 * (1 - columns[2].back() / columns[1].back()));
        }
        printRow({QString::number(clients), spread(columns[0]), spread(columns[1]), spread(columns[2]),
                  spread(columns[3], 1)});
    }
}

} // namespace lockscope::bench
