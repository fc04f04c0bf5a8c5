#include "support/peer.h"

#include "support/secured.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lockscope::testing {
namespace {

Descriptor openNewPipe(const QString& path, int flags)
{
    mkfifo(qPrintable(path), 0600);
    return Descriptor(open(qPrintable(path), flags | O_CLOEXEC));
}

std::unique_ptr<Peer> javaPeer(const QString& source, const QStringList& libraries, const std::string& servers,
                               QStringList options = {})
{
    if (!Peer::usesFullCompiler)
        options << "-XX:TieredStopAtLevel=1"
                << "-XX:+UseSerialGC";
    QStringList jars;
    for (const auto& name : QStringList{"slf4j-nop", "zookeeper"} + libraries)
        jars << QString("/usr/share/java/%1.jar").arg(name);
    return std::make_unique<Peer>(
        "java", options + QStringList{"-XX:-UsePerfData", "-cp", jars.join(':'), testFile(source), text(servers)});
}

std::unique_ptr<Peer> pythonPeer(const QString& source, const std::string& servers)
{
    // Debian's packages are for Debian's own interpreter.
    return std::make_unique<Peer>("/usr/bin/python3", QStringList{testFile(source), text(servers)});
}

} // namespace

std::unique_ptr<Peer> Peer::curator(const std::string& servers, const QString& trustStore)
{
    const QStringList libraries{"curator-client", "curator-framework", "curator-recipes", "guava"};
    if (!trustStore.isEmpty())
        return javaPeer("interop/CuratorPeer.java", libraries + nettyJars(), servers,
                        {"-Dzookeeper.client.secure=true", "-Dzookeeper.ssl.trustStore.location=" + trustStore,
                         "-Dzookeeper.clientCnxnSocket=org.apache.zookeeper.ClientCnxnSocketNetty"});
    return javaPeer("interop/CuratorPeer.java", libraries, servers);
}

std::unique_ptr<Peer> Peer::apache(const std::string& servers)
{
    return javaPeer("interop/ApachePeer.java", {"zookeeper-recipes-election", "zookeeper-recipes-lock"}, servers);
}

std::unique_ptr<Peer> Peer::kazoo(const std::string& servers)
{
    return pythonPeer("interop/kazoo_peer.py", servers);
}

std::unique_ptr<Peer> Peer::systems(const std::string& servers)
{
    return pythonPeer("interop/systems_peer.py", servers);
}

Peer::Peer(const QString& program, const QStringList& arguments)
    : m_commands(openNewPipe(m_folder.filePath("commands"), O_RDWR)),
      m_replies(openNewPipe(m_folder.filePath("replies"), O_RDONLY | O_NONBLOCK)),
      m_process(R"(folder=$1; shift; exec "$@" <"$folder/commands" >"$folder/replies")",
                QStringList{m_folder.path(), program} + arguments, m_folder.filePath("errors"))
{
    expect("ready");
}

Peer::~Peer()
{
    // The end of its input makes the peer close its sessions and exit.
    m_commands = {};
    while (listen(5000)) {
    }
}

void Peer::send(const QString& command)
{
    const QByteArray line = command.toUtf8() + '\n';
    QCOMPARE(write(m_commands.get(), line.data(), static_cast<std::size_t>(line.size())), line.size());
}

bool Peer::listen(int timeoutMs)
{
    pollfd replies{m_replies.get(), POLLIN, 0};
    std::array<char, 4096> bytes{};
    const auto count = poll(&replies, 1, timeoutMs) > 0 ? read(replies.fd, bytes.data(), bytes.size()) : 0;
    if (count <= 0)
        return false;
    auto lines = m_unfinishedLine.append(bytes.data(), count).split('\n');
    m_unfinishedLine = lines.takeLast();
    for (const auto& line : lines)
        m_lines << QString::fromUtf8(line).trimmed();
    return true;
}

bool Peer::hasSaid(const QString& start)
{
    while (listen(0)) {
    }
    return std::any_of(m_lines.begin(), m_lines.end(),
                       [&](const QString& line) { return line.startsWith(start); });
}

QString Peer::expect(const QString& start)
{
    while (!hasSaid(start))
        if (!listen(180'000))
            throw std::runtime_error(
                ("The peer never said: " + start + '\n' + contentOf(m_folder.filePath("errors"))).toStdString());
    const auto line =
        std::find_if(m_lines.begin(), m_lines.end(), [&](const QString& said) { return said.startsWith(start); });
    return m_lines.takeAt(line - m_lines.begin()).mid(start.size()).trimmed();
}

} // namespace lockscope::testing
