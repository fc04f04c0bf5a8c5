#include "commands.h"
#include "support/terminal.h"

#include "lockscope/sandbox/sandbox.h"

namespace lockscope::cli {
namespace {

struct SandboxArguments {
    std::optional<int> nodes;
    std::optional<int> port;
};

int serveSandbox(const SandboxArguments& arguments)
{
    const Interruption interruption;
    const sandbox::Sandbox sandbox(
        {.nodes = arguments.nodes.value_or(1), .port = static_cast<std::uint16_t>(arguments.port.value_or(0))},
        interruption.token());
    say(QString::fromStdString(sandbox.connectString()));
    remark(Text::tr("The sandbox runs until you press Ctrl-C. Its data goes with it."));
    // Someone may kill one node of three on purpose, to see a failover. That is reported, and the others go on.
    bool reported = false;
    while (interruption.sleepFor(std::chrono::milliseconds(250))) {
        const auto failure = sandbox.failure();
        if (failure.isEmpty())
            continue;
        if (!reported)
            complain(failure);
        reported = true;
        if (!sandbox.isAnyNodeRunning())
            return NoServer;
    }
    return Done;
}

} // namespace

void addSandbox(CommandLine& commandLine)
{
    static SandboxArguments arguments;
    auto options = commandLine.add("sandbox", Text::tr("Run a private ZooKeeper on loopback"), "--nodes 3",
                                   [] { return serveSandbox(arguments); });
    options.oneOf("--nodes", arguments.nodes, {1, 3}, Text::tr("Default 1"));
    options.number("--port", arguments.port, 0, 65535, Text::tr("Of the first node; default a free one"));
}

} // namespace lockscope::cli
