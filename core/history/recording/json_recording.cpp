#include "lockscope/history/recording/json_recording.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorded_settings.h"
#include "lockscope/zk/jute.h"

#include <QFile>
#include <QJsonDocument>

namespace lockscope::history {
namespace {

using namespace analysis;

constexpr qint64 maxLineBytes = 256 << 20;

std::string bytesOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

zk::Stat statFromJson(const QJsonObject& object)
{
    const auto hex = [&](const char* name) { return object[name].toString().toULongLong(nullptr, 16); };
    const auto timestamp = [&](const char* name) { return zk::plausibleTime(object[name].toInteger()); };
    return {static_cast<zk::Zxid>(hex("czxid")),
            static_cast<zk::Zxid>(hex("pzxid")),
            timestamp("ctime"),
            timestamp("mtime"),
            hex("ephemeralOwner"),
            object["version"].toInt(),
            object["cversion"].toInt(),
            object["dataLength"].toInt(),
            object["numChildren"].toInt()};
}

class JsonPlayer {
public:
    explicit JsonPlayer(Playback& playback) : m_playback(playback) { m_playback.tree.beginPicture(); }

    void play(const QJsonObject& event)
    {
        const auto at = checkedTime(event["at"].toInteger());
        if (event["live"].toBool() || event.contains("activity") || event.contains("finished") ||
            event.contains("link"))
            endFirstPicture();
        if (!m_playback.reach(at))
            return;
        if (m_isInDamage)
            m_playback.endGap();
        m_isInDamage = false;
        if (event.contains("activity")) {
            playActivity(at, event);
        } else if (event.contains("directory")) {
            playDirectory(event);
        } else if (event.contains("gone")) {
            m_playback.tree.drop(checkedPath(bytesOf(event["gone"])));
        } else if (event.contains("settings")) {
            playSettings(event, m_playback);
        } else if (event.contains("dialect")) {
            playDialect(event);
        } else if (event.contains("link")) {
            m_playback.setLink(event["link"] == "current");
        }
        m_playback.commit(event["live"].toBool() && !m_hasLostANode);
        m_hasLostANode = false;
        isFinished |= event.contains("finished");
    }

    /// A recording begins with the whole tree, which replaces that of the recording before it.
    void endFirstPicture()
    {
        if (m_hasFirstPicture || m_playback.isOver())
            return;
        m_hasFirstPicture = true;
        m_playback.tree.endPicture();
        m_playback.commit(false);
        m_playback.endGap();
    }

    /// What the line said is lost, so there is a gap until the next good one.
    void skipDamagedLine(const QString& cause)
    {
        m_wasDamaged = true;
        m_isInDamage |= !m_playback.isInGap();
        m_playback.beginGap(cause);
    }

    bool isFinished = false;

private:
    void playActivity(Time at, const QJsonObject& event) const
    {
        const auto kind =
            QStringList{"wait", "read", "write", "end", "mark"}.indexOf(event["activity"].toString());
        if (kind < 0)
            refuse(Text::tr("unknown activity."));
        if (const auto& onActivity = m_playback.options().onActivity)
            onActivity({at, static_cast<Activity::Kind>(kind), bytesOf(event["lock"]), bytesOf(event["client"]),
                        event["key"].toInteger(), event["token"].toString().toLongLong(nullptr, 16),
                        bytesOf(event["text"])});
    }

    void playDirectory(const QJsonObject& event)
    {
        auto& tree = m_playback.tree;
        const auto folder = tree.open(checkedPath(bytesOf(event["directory"])));
        tree.restate(folder, statFromJson(event["stat"].toObject()),
                     !event.contains("problem")         ? Directory::Problem::None
                     : event["problem"] == "unreadable" ? Directory::Problem::Unreadable
                                                        : Directory::Problem::Oversized);
        for (const auto name : event["removed"].toArray())
            tree.remove(folder, bytesOf(name));
        for (const auto item : event["added"].toArray()) {
            const auto node = item.toObject();
            const auto decoded = [&](const char* field) {
                return QByteArray::fromBase64(node[field].toString().toLatin1()).toStdString();
            };
            tree.put(folder, std::make_shared<const Node>(zk::childPath(folder->path, bytesOf(node["name"])),
                                                          decoded("data") + decoded("tail"),
                                                          statFromJson(node["stat"].toObject()),
                                                          !node["unreadable"].toBool()));
        }
        if (m_wasDamaged)
            removeSurplusNodes(folder);
    }

    /// A node whose removal was on a damaged line would seem to hold for good. The folder's count shows that one
    /// has gone, and in a queue that is most likely the oldest.
    void removeSurplusNodes(const Tree::FolderPointer& folder)
    {
        const auto age = [](const auto& child) { return child.second.node->stat.czxid; };
        while (std::ssize(folder->children) > std::max(folder->stat.numChildren, 0)) {
            m_playback.tree.remove(folder, std::ranges::min_element(folder->children, {}, age)->first);
            m_hasLostANode = true;
        }
    }

    /// The first release wrote one line for each path whose dialect was set or unset.
    void playDialect(const QJsonObject& event)
    {
        const QJsonObject rule{{"path", "/"}, {"dialect", event["dialect"]}};
        auto rules = m_playback.recordedRules();
        rules.setDialect(
            checkedPath(bytesOf(event["path"])),
            event["dialect"] == ""
                ? nullptr
                : readRecordedRules({{"rules", rule}}, m_playback.coverage.missingDialects).at("/").dialect);
        m_playback.setSettings(m_playback.recordedRoots(), std::move(rules));
    }

    Playback& m_playback;
    bool m_hasFirstPicture = false;
    bool m_wasDamaged = false;
    bool m_isInDamage = false;
    bool m_hasLostANode = false;
};

} // namespace

QJsonObject jsonRecordingHeader(const QString& file)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw FileError(file, input.errorString());
    return QJsonDocument::fromJson(input.readLine(1 << 16)).object();
}

bool playJsonRecording(const QString& file, Playback& playback, const std::function<void(double)>& onProgress)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw FileError(file, input.errorString());
    JsonPlayer player(playback);
    for (qint64 number = 1; !input.atEnd() && !playback.isOver(); ++number) {
        QByteArray line;
        while (!line.endsWith('\n') && !input.atEnd() && line.size() < maxLineBytes)
            line += input.readLine(1 << 12);
        const auto event = QJsonDocument::fromJson(line).object();
        if (line.trimmed().isEmpty() || (event.isEmpty() && input.atEnd() && !line.endsWith('\n')))
            continue;
        try {
            if (!event.contains("at") && number > 1)
                refuse(Text::tr("not an event of a recording."));
            player.play(event);
        } catch (const Error& error) {
            player.skipDamagedLine(Text::tr("line %1: %2").arg(number).arg(error.what()));
        }
        if (number % 1024 == 0)
            onProgress(static_cast<double>(input.pos()) / static_cast<double>(input.size() + 1));
    }
    player.endFirstPicture();
    return player.isFinished;
}

} // namespace lockscope::history
