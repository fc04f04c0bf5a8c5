#include "support/testing.h"

#include "lockscope/zk/transport/dial.h"

#include <QRegularExpression>

namespace lockscope::testing {
namespace {

bool hasDefaultSettings = false;

} // namespace

void useDefaultSettings()
{
    hasDefaultSettings = true;
}

sandbox::SandboxOptions quickSandbox()
{
    return {.tick = 100ms,
            .settings = {"forceSync=no"},
            .javaOptions = {"-XX:TieredStopAtLevel=1", "-Dznode.container.checkIntervalMs=500"}};
}

const std::shared_ptr<sandbox::Sandbox>& server()
{
    static const auto sandbox = std::make_shared<sandbox::Sandbox>(
        hasDefaultSettings ? sandbox::SandboxOptions{.defaultSettings = true} : quickSandbox());
    return sandbox;
}

zk::SessionOptions direct()
{
    return {.servers = server()->connectString(), .sessionTimeout = 30s, .connectTimeout = 20s};
}

zk::BlockingSession& arranger()
{
    static zk::BlockingSession session(direct());
    return session;
}

std::unique_ptr<sandbox::Route> routeTo(const sandbox::Sandbox& ensemble)
{
    static const auto proxy = std::make_shared<sandbox::FaultProxy>();
    return std::make_unique<sandbox::Route>(proxy, zk::ConnectString::parse(ensemble.connectString()).endpoints);
}

std::string freshPath()
{
    static int last = 0;
    return "/t" + std::to_string(++last);
}

std::string create(const std::string& path, const std::string& data, zk::CreateMode mode,
                   zk::BlockingSession& session)
{
    const auto reply = session.call(zk::Request::create(path, data, mode));
    if (reply.code == zk::Code::NoNode) {
        create(std::string(zk::parentPath(path)), {}, zk::CreateMode::Persistent, session);
        return create(path, data, mode, session);
    }
    if (!reply.ok())
        throw std::runtime_error("Cannot create " + path + ": " + std::string(describe(reply.code)));
    return reply.path;
}

std::vector<zk::Reply> nodesBelow(const std::string& path, zk::BlockingSession& session)
{
    std::vector<zk::Request> reads;
    for (const auto& child : session.call(zk::Request::getChildren(path)).children)
        reads.push_back(zk::Request::getData(zk::childPath(path, child)));
    std::vector<zk::Reply> nodes;
    for (const auto& child : session.callAll(reads))
        for (const auto& node :
             child.stat.ephemeralOwner != 0 ? std::vector{child} : nodesBelow(child.path, session))
            nodes.push_back(node);
    std::sort(nodes.begin(), nodes.end(),
              [](const auto& a, const auto& b) { return a.stat.czxid < b.stat.czxid; });
    return nodes;
}

bool exists(const std::string& path)
{
    return arranger().call(zk::Request::exists(path)).ok();
}

qint64 serverFigure(const char* name, const sandbox::Sandbox& ensemble)
{
    QRegularExpressionMatch match;
    eventually([&] {
        match = QRegularExpression(QString(name) + "\\s+(\\d+)")
                    .match(text(zk::askFourLetters(ensemble.endpoint(0), {}, "mntr")));
        return match.hasMatch();
    });
    return match.hasMatch() ? match.captured(1).toLongLong() : -1;
}

} // namespace lockscope::testing
