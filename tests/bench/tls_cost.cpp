#include "bench/bench.h"
#include "support/secured.h"

namespace lockscope::bench {

using namespace std::chrono_literals;

void tlsCost()
{
    const testing::SecuredServer certificates("certificates");
    const sandbox::Sandbox server(testing::withTls({.tick = 2s, .javaOptions = {}}, certificates));
    const auto servers = testing::byName(server.connectString());
    const auto authority = certificates["pki.ca_pem"];
    printRow({"Over TLS", "Lockscope", "Compared with", "Ratio"});
    const auto print = [](const QString& title, const std::vector<double>& ours,
                          const std::vector<double>& other) {
        printRow({title, spread(ours), spread(other),
                  QString::number(percentile(ours, 0.5) / percentile(other, 0.5), 'f', 2) + "×"});
    };
    {
        const auto curator = testing::Peer::curator(servers, authority);
        const ClientOptions options{.servers = servers,
                                    .sessionTimeout = 30s,
                                    .connectTimeout = 30s,
                                    .tls = zk::TlsOptions{.trustStore = authority.toStdString()}};
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int run = -2; run < runs(5); ++run) {
            const std::pair rates(ourRate(options, 50, &Lease::release), rateOf(*curator, "/curator", 50));
            if (run >= 0) {
                ours.push_back(rates.first);
                theirs.push_back(rates.second);
            }
        }
        print("Mutex, 50 clients, against Curator over TLS: grants a second", ours, theirs);
    }
    const Forest forest(server, 10'000);
    std::vector<double> secured;
    std::vector<double> plain;
    for (int run = -1; run < runs(5); ++run) {
        const std::pair times(timeOfStatus(servers, forest.root(), {"--tls-ca", authority.toUtf8()}),
                              timeOfStatus(servers, forest.root(), {}));
        if (run >= 0) {
            secured.push_back(times.first);
            plain.push_back(times.second);
        }
    }
    print("`status`, 100,000 contenders, against plain TCP: ms", secured, plain);
}

} // namespace lockscope::bench
