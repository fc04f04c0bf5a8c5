#include "bench/bench.h"
#include "support/testing.h"

#include <QApplication>
#include <QMap>

using namespace lockscope;
using namespace lockscope::bench;

int main(int argc, char** argv)
{
    QStringList words(argv + 1, argv + argc);
    if (words.value(0) == "read-bare")
        return readBare(argv[2], argv[3]);
    const QApplication application(argc, argv);
    qputenv("XDG_CONFIG_HOME", testing::scratchFile("config").toUtf8());
    if (words.value(0).endsWith("-window"))
        return watchInWindow(argv[2], argv[3], words[0] == "quiet-window");

    raiseDescriptorLimit();
    testing::Peer::usesFullCompiler = true;
    // A server as in production: the full compiler, and every write synced to disk.
    const auto onServer = [](auto benchmark) {
        return [=] { benchmark(sandbox::Sandbox({.tick = std::chrono::seconds(2), .javaOptions = {}})); };
    };
    const QMap<QString, std::function<void()>> benchmarks{{"mutex", onServer(mutexRates)},
                                                          {"status", onServer(statusCost)},
                                                          {"window", onServer(windowCost)},
                                                          {"load", onServer(monitorLoad)},
                                                          {"clean", onServer(cleanCost)},
                                                          {"whole", onServer(wholeEnsembleCost)},
                                                          {"night", companysNight},
                                                          {"listening", listeningCost},
                                                          {"tls", tlsCost},
                                                          {"timeline", timelinePanning},
                                                          {"history", historyCost},
                                                          {"recording", recordingCost},
                                                          {"scrape", onServer(scrapeCost)},
                                                          {"serve", onServer(serveMemory)},
                                                          {"demo", [] { demoMemory(std::chrono::hours(1)); }}};
    for (const auto& name : words.isEmpty() ? benchmarks.keys() : words) {
        if (!benchmarks.contains(name)) {
            qCritical("Choose from: %s.", qPrintable(benchmarks.keys().join(", ")));
            return 64;
        }
        std::printf("\n%s\n", qPrintable(name));
        benchmarks[name]();
    }
}
