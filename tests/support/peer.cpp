#include "support/peer.h"

#include "support/testing.h"

namespace lockscope::testing {

std::unique_ptr<Peer> Peer::curator(const std::string& servers)
{
    QStringList jars;
    for (const auto* name :
         {"slf4j-nop", "zookeeper", "curator-client", "curator-framework", "curator-recipes", "guava"})
        jars << QString("/usr/share/java/%1.jar").arg(name);
    return std::make_unique<Peer>("java", QStringList{"-XX:-UsePerfData", "-cp", jars.join(':'),
                                                      testFile("interop/CuratorPeer.java"), text(servers)});
}

std::unique_ptr<Peer> Peer::kazoo(const std::string& servers)
{
    // Debian's packages are for Debian's own interpreter.
    return std::make_unique<Peer>("/usr/bin/python3",
                                  QStringList{testFile("interop/kazoo_peer.py"), text(servers)});
}

Peer::Peer(const QString& program, const QStringList& arguments)
{
    m_process.start(program, arguments);
    expect("ready");
}

Peer::~Peer()
{
    m_process.closeWriteChannel();
    if (!m_process.waitForFinished(5000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void Peer::send(const QString& command)
{
    m_process.write(command.toUtf8() + '\n');
    m_process.waitForBytesWritten();
}

bool Peer::hasSaid(const QString& start)
{
    m_process.waitForReadyRead(0);
    while (m_process.canReadLine())
        m_lines << QString::fromUtf8(m_process.readLine()).trimmed();
    return std::any_of(m_lines.begin(), m_lines.end(),
                       [&](const QString& line) { return line.startsWith(start); });
}

QString Peer::expect(const QString& start)
{
    while (!hasSaid(start))
        if (!m_process.waitForReadyRead(180'000))
            throw std::runtime_error(
                ("The peer never said: " + start + '\n' + m_process.readAllStandardError()).toStdString());
    const auto line =
        std::find_if(m_lines.begin(), m_lines.end(), [&](const QString& said) { return said.startsWith(start); });
    return m_lines.takeAt(line - m_lines.begin()).mid(start.size()).trimmed();
}

} // namespace lockscope::testing
