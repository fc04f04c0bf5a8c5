#include "support/past.h"

#include <QDebug>
#include <QDir>

namespace lockscope::testing {
namespace {

void addLine(QStringList& lines, const analysis::Node& node)
{
    const auto& stat = node.stat;
    if (!zk::isAtOrBelow(node.path, "/zookeeper"))
        QDebug(&lines.emplace_back()) << text(node.path) << stat.czxid << stat.pzxid << stat.ephemeralOwner
                                      << stat.ctime << stat.mtime << stat.version << stat.cversion
                                      << stat.dataLength << stat.numChildren
                                      << QByteArray::fromStdString(node.data + node.tail).toHex();
}

void addServedLines(QStringList& lines, zk::BlockingSession& session, const std::string& path)
{
    for (const auto& name : session.call(zk::Request::getChildren(path)).children) {
        const auto child = zk::childPath(path, name);
        const auto reply = session.call(zk::Request::getData(child));
        addLine(lines, {child, reply.data, reply.stat});
        addServedLines(lines, session, child);
    }
}

} // namespace

History::History(const QStringList& arguments)
{
    Lockctl command(QStringList{"history", "--turns", "--json"} + arguments);
    code = command.code();
    json = command.json();
}

QJsonObject History::lock(const std::string& path) const
{
    for (const auto lock : json["locks"].toArray())
        if (lock.toObject()["path"] == text(path))
            return lock.toObject();
    return {};
}

QStringList History::endings(const std::string& path) const
{
    QStringList endings;
    for (const auto turn : turns(path))
        endings << (turn.toObject()["grantedAt"].isNull() ? "waited " : "held ") +
                       turn.toObject()["end"].toString("on");
    return endings;
}

QStringList History::incidents(const std::string& path) const
{
    QStringList kinds;
    for (const auto incident : lock(path)["incidents"].toArray())
        kinds << incident.toObject()["kind"].toString();
    return kinds;
}

QString History::gaps() const
{
    QStringList messages;
    for (const auto gap : json["gaps"].toArray())
        messages << gap.toObject()["message"].toString();
    return messages.join('\n');
}

QString copyOfServerFiles(const QString& dataFolder, const QString& to)
{
    static int copies = 0;
    const QDir copy(to.isEmpty() ? scratchFile(QString("copy-%1").arg(++copies)) : to);
    copy.mkpath("version-2");
    for (const auto& file : QDir(dataFolder + "/version-2").entryInfoList({"log.*", "snapshot.*"}))
        QFile::copy(file.filePath(), copy.filePath("version-2/" + file.fileName()));
    return copy.path();
}

QStringList finalTreeOf(const history::Source& source)
{
    history::Playback playback({});
    play(source, playback);
    QStringList lines;
    for (const auto& folder : playback.tree.folders()) {
        const auto directory = playback.tree.directoryAt(folder.first);
        for (const auto& node : directory->children)
            addLine(lines, *node);
    }
    lines.sort();
    return lines;
}

QStringList servedTreeOf(const sandbox::Sandbox& server)
{
    zk::BlockingSession session({.servers = server.connectString(), .sessionTimeout = 30s, .connectTimeout = 20s});
    QStringList lines;
    addServedLines(lines, session, "/");
    lines.sort();
    return lines;
}

} // namespace lockscope::testing
