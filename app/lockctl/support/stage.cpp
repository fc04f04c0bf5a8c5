#include "support/stage.h"

#include "support/terminal.h"

namespace lockscope::cli {

sim::Stage stageOf(const ServerArguments& arguments)
{
    sim::Stage stage{.access = namesServer(arguments) ? targetOf(arguments).access : admin::Access{{}, true}};
    stage.access.requireChanges();
    auto& session = stage.access.session;
    session.connectTimeout = durationOf("--connect-timeout", arguments.connectTimeout, session.connectTimeout);
    return stage;
}

sim::Stage stageOf(const ServerArguments& arguments, const sim::Scenario& scenario)
{
    if (!scenario.measured)
        return stageOf(arguments);
    if (namesServer(arguments))
        remark(Text::tr("This scenario repeats the load of a real lock, so it runs in the sandbox instead."));
    return {.access = {{}, true}};
}

void startSandboxIfNeeded(sim::Stage& stage, int nodes, const std::stop_token& stop)
{
    if (!stage.access.session.servers.empty())
        return;
    showProgress(Text::tr("Starting the sandbox…"));
    stage.sandbox = std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = nodes}, stop);
    stage.access.session.servers = stage.sandbox->connectString();
}

} // namespace lockscope::cli
