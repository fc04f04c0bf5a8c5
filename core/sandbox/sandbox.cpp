#include "lockscope/sandbox/sandbox.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/transport/dial.h"

#include <QDeadlineTimer>
#include <csignal>

namespace lockscope::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr const char* runUntilInputEnds =
    R"(exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$@" </dev/null 3<&-)";
// The pause lets the servers die first.
constexpr const char* removeWhenInputEnds = R"(read -r _; sleep 0.3; rm -rf -- "$1")";

[[noreturn]] void fail(const QString& message, Cause cause = Cause::Unreachable)
{
    throw Error(cause, message.toStdString());
}

} // namespace

QString roleText(Role role)
{
    switch (role) {
    case Role::Stopped: return Text::tr("stopped");
    case Role::Electing: return Text::tr("electing");
    case Role::Standalone: return Text::tr("standalone");
    case Role::Leader: return Text::tr("leader");
    case Role::Follower: break;
    }
    return Text::tr("follower");
}

Sandbox::Sandbox(SandboxOptions options, const std::stop_token& stop)
    : m_options(std::move(options)), m_installation(findInstallation()),
      m_folder(QDir::temp().filePath("lockscope-XXXXXX"))
{
    if (size() != 1 && size() != 3)
        fail(Text::tr("A sandbox has 1 node or 3."), Cause::BadArgument);
    if (m_options.port + size() - 1 > 65535)
        fail(Text::tr("The ports must not go past 65535."), Cause::BadArgument);
    if (!m_folder.isValid())
        fail(Text::tr("Cannot create the sandbox's folder: %1.").arg(m_folder.errorString()));
    m_janitor = std::make_unique<ChildProcess>(removeWhenInputEnds, QStringList{m_folder.path()});

    launch();
    awaitServing(stop);
}

Sandbox::~Sandbox() = default;

void Sandbox::launch()
{
    const auto reserve = [&](int port) {
        return portOf(m_reservedPorts.emplace_back(reserveOnLoopback(static_cast<std::uint16_t>(port))));
    };
    std::vector<zk::Endpoint> peers;
    for (int node = 0; node < size(); ++node) {
        m_nodes.push_back({reserve(m_options.port == 0 ? 0 : m_options.port + node), reserve(0), reserve(0)});
        peers.push_back({"127.0.0.1", m_nodes.back().quorumPort});
    }
    if (m_options.proxiedQuorum) {
        m_proxy = std::make_shared<FaultProxy>();
        for (auto& node : m_nodes)
            node.toPeers = std::make_unique<Route>(m_proxy, peers, RouteOptions{.isOpaque = true});
    }
    for (int node = 0; node < size(); ++node)
        configure(node);
    for (int node = 0; node < size(); ++node)
        restart(node);
}

void Sandbox::configure(int node)
{
    const QDir folder(folderOf(node));
    folder.mkpath("data");
    QStringList lines{"dataDir=" + folder.filePath("data"), "clientPortAddress=127.0.0.1",
                      QString("clientPort=%1").arg(endpoint(node).port), "admin.enableServer=false"};
    if (m_options.defaultSettings) {
        // These are the values of the sample configuration that comes with ZooKeeper.
        lines << "tickTime=2000"
              << "initLimit=10"
              << "syncLimit=5";
    } else {
        const auto tick = m_options.tick.count();
        // A proxy accepts before the new leader listens, and that election then has to time out.
        const auto initLimit = (m_options.proxiedQuorum ? 4'000 : 20'000) / tick;
        lines << QString("tickTime=%1").arg(tick) << QString("initLimit=%1").arg(initLimit)
              << QString("syncLimit=%1").arg(10'000 / tick) << "maxSessionTimeout=600000";
        // There is room for 1,000 clients, and for those who watch them.
        lines << "maxClientCnxns=2000"
              << "clientPortListenBacklog=1024";
        lines << "4lw.commands.whitelist=srvr,cons,mntr"
              << "preAllocSize=4096"
              << "autopurge.purgeInterval=1";
    }
    const auto& own = m_nodes[static_cast<std::size_t>(node)];
    for (std::size_t peer = 0; size() > 1 && peer < m_nodes.size(); ++peer) {
        const auto port =
            own.toPeers && &m_nodes[peer] != &own ? own.toPeers->entrances()[peer].port : m_nodes[peer].quorumPort;
        lines << QString("server.%1=127.0.0.1:%2:%3").arg(peer + 1).arg(port).arg(m_nodes[peer].electionPort);
    }
    saveFile(folder.filePath("zoo.cfg"), (lines + m_options.settings).join('\n').toUtf8() + '\n');
    saveFile(folder.filePath("data/myid"), QByteArray::number(node + 1));
    if (m_options.prepare)
        m_options.prepare(folder.filePath("data"));
}

void Sandbox::restart(int node)
{
    const QDir folder(folderOf(node));
    QStringList command{m_installation.java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g",
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=error"};
    command << m_options.javaOptions << "-cp"
            << (QStringList{m_installation.classPath} + m_options.moreJars).join(':')
            << "org.apache.zookeeper.server.quorum.QuorumPeerMain" << folder.filePath("zoo.cfg");
    const std::scoped_lock lock(m_mutex);
    auto& process = m_nodes.at(static_cast<std::size_t>(node)).process;
    if (!process || !process->isRunning())
        process = std::make_unique<ChildProcess>(runUntilInputEnds, command, folder.filePath("server.log"));
}

void Sandbox::kill(int node)
{
    const std::scoped_lock lock(m_mutex);
    m_nodes.at(static_cast<std::size_t>(node)).process.reset();
}

void Sandbox::stall(int node, bool stalled)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto& process = m_nodes.at(static_cast<std::size_t>(node)).process)
        killpg(process->id(), stalled ? SIGSTOP : SIGCONT);
}

void Sandbox::isolate(int node, bool isolated)
{
    const auto& route = m_nodes.at(static_cast<std::size_t>(node)).toPeers;
    if (!route)
        fail(Text::tr("This sandbox's nodes do not talk through a proxy."), Cause::BadArgument);
    if (isolated)
        route->cut();
    else
        route->heal();
}

void Sandbox::awaitServing(const std::stop_token& stop) const
{
    const QDeadlineTimer deadline(60s);
    for (int node = 0; node < size();) {
        if (hasExited(node))
            fail(failure());
        if (stop.stop_requested())
            fail(Text::tr("Starting the sandbox was cancelled."), Cause::Closed);
        if (deadline.hasExpired())
            fail(Text::tr("The sandbox's ZooKeeper did not start to serve within a minute."));
        if (role(node) == Role::Electing)
            std::this_thread::sleep_for(25ms);
        else if (!hasExited(node))
            ++node;
    }
}

QString Sandbox::failure() const
{
    for (int node = 0; node < size(); ++node) {
        if (!hasExited(node))
            continue;
        QFile log(folderOf(node) + "/server.log");
        const auto start = log.open(QIODevice::ReadOnly) ? log.read(600).simplified() : QByteArray();
        return start.isEmpty()
                   ? Text::tr("The sandbox's ZooKeeper stopped without a message. It may have been killed.")
                   : Text::tr("The sandbox's ZooKeeper stopped: %1").arg(escapeForDisplay(start.toStdString()));
    }
    return {};
}

bool Sandbox::isAnyNodeRunning() const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_nodes,
                               [](const Node& node) { return node.process && node.process->isRunning(); });
}

bool Sandbox::hasExited(int node) const
{
    const std::scoped_lock lock(m_mutex);
    const auto& process = m_nodes.at(static_cast<std::size_t>(node)).process;
    return process && !process->isRunning();
}

Role Sandbox::role(int node) const
{
    {
        const std::scoped_lock lock(m_mutex);
        const auto& process = m_nodes.at(static_cast<std::size_t>(node)).process;
        if (!process || !process->isRunning())
            return Role::Stopped;
    }
    const auto answer = fromUtf8(zk::askFourLetters(endpoint(node), {}, "srvr"));
    if (answer.contains("Mode: standalone"))
        return Role::Standalone;
    if (answer.contains("Mode: leader"))
        return Role::Leader;
    return answer.contains("Mode: follower") ? Role::Follower : Role::Electing;
}

int Sandbox::find(Role wanted) const
{
    for (int node = 0; node < size(); ++node)
        if (role(node) == wanted)
            return node;
    return -1;
}

zk::Endpoint Sandbox::endpoint(int node) const
{
    return {"127.0.0.1", m_nodes.at(static_cast<std::size_t>(node)).clientPort};
}

std::string Sandbox::connectString() const
{
    zk::ConnectString servers;
    for (int node = 0; node < size(); ++node)
        servers.endpoints.push_back(endpoint(node));
    return servers.text();
}

QString Sandbox::folderOf(int node) const
{
    return m_folder.filePath(QString::number(node + 1));
}

} // namespace lockscope::sandbox
