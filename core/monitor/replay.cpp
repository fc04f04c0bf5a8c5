#include "lockscope/monitor/replay.h"

#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/recorder.h"
#include "lockscope/monitor/text.h"
#include "lockscope/monitor/wait_graph.h"

#include <QJsonDocument>
#include <algorithm>
#include <set>

namespace lockscope::monitor {
namespace {

constexpr std::size_t stepsPerKeyframe = 200;

std::string bytesOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

Time timeOf(const QJsonObject& event)
{
    return Time(std::clamp<qint64>(event["at"].toInteger(), 0, qint64{1} << 60));
}

std::string pathOf(const QJsonValue& value)
{
    auto path = bytesOf(value);
    if (!zk::pathProblem(path).empty())
        throw Error(Cause::BadArgument, Text::tr("a path is not valid.").toStdString());
    return path;
}

} // namespace

Replay::Replay(const QString& file, const std::stop_token& stop)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw FileError(file, input.errorString());
    if (input.size() > maxFileBytes)
        throw FileError(file, Text::tr("the recording is larger than the limit of 2 GiB."));
    readHeader(file, QJsonDocument::fromJson(input.readLine(1 << 16)).object());
    for (int number = 2; !input.atEnd() && !stop.stop_requested(); ++number) {
        const auto line = input.readLine();
        const auto event = QJsonDocument::fromJson(line).object();
        if (line.trimmed().isEmpty() || (event.isEmpty() && !line.endsWith('\n')))
            continue;
        try {
            if (!event.contains("at"))
                throw Error(Cause::BadArgument, Text::tr("not an event of a recording.").toStdString());
            readEvent(event);
        } catch (const Error& error) {
            throw FileError(file, Text::tr("line %1: %2").arg(number).arg(error.what()));
        }
    }
}

void Replay::readHeader(const QString& file, const QJsonObject& header)
{
    if (header["lockscope"] != "recording")
        throw FileError(file, Text::tr("not a Lockscope recording."));
    if (header["version"].toInt() > Recorder::formatVersion)
        throw FileError(file, Text::tr("the recording is from a newer Lockscope; this one reads up to version %1.")
                                  .arg(Recorder::formatVersion));
    m_source = header["source"].toString();
    m_begin = m_end = timeOf(header);
}

void Replay::readEvent(const QJsonObject& event)
{
    m_end = std::max(m_end, timeOf(event));
    Step step{.at = m_end, .live = event["live"].toBool()};
    if (event.contains("activity")) {
        const auto kind =
            QStringList{"wait", "read", "write", "end", "mark"}.indexOf(event["activity"].toString());
        if (kind < 0)
            throw Error(Cause::BadArgument, Text::tr("unknown activity.").toStdString());
        m_hasActivities = true;
        m_exact->add({timeOf(event), static_cast<Activity::Kind>(kind), bytesOf(event["lock"]),
                      bytesOf(event["client"]), event["key"].toInteger(),
                      event["token"].toString().toLongLong(nullptr, 16), bytesOf(event["text"])});
        return;
    }
    if (event.contains("directory")) {
        step.added = {pathOf(event["directory"]), statFromJson(event["stat"].toObject())};
        if (event.contains("problem"))
            step.added.problem =
                event["problem"] == "unreadable" ? Directory::Problem::Unreadable : Directory::Problem::Oversized;
        for (const auto item : event["added"].toArray()) {
            const auto node = item.toObject();
            step.added.children.push_back(std::make_shared<const Node>(
                zk::childPath(step.added.path, bytesOf(node["name"])),
                QByteArray::fromBase64(node["data"].toString().toLatin1()).toStdString(),
                statFromJson(node["stat"].toObject()), !node["unreadable"].toBool()));
        }
        step.added.sortChildren();
        for (const auto name : event["removed"].toArray())
            step.removed.push_back(bytesOf(name));
        std::sort(step.removed.begin(), step.removed.end());
    } else if (event.contains("gone")) {
        step.kind = Step::Kind::Gone;
        step.added.path = pathOf(event["gone"]);
    } else if (event.contains("dialect")) {
        step.kind = Step::Kind::Dialect;
        step.added.path = pathOf(event["path"]);
        step.dialect = event["dialect"] == "" ? nullptr : &dialectNamed(bytesOf(event["dialect"]));
    } else if (event.contains("link")) {
        step.kind = Step::Kind::Link;
        step.live = event["link"] == "current";
    } else {
        m_finished |= event.contains("finished");
        return;
    }
    readStep(std::move(step));
}

void Replay::readStep(Step step)
{
    m_steps.push_back(std::move(step));
    for (auto& change : advance(m_cursor)) {
        if (!m_hasActivities)
            m_sampled->add(change.activity());
        m_changes.push_back(std::move(change));
    }
    // A keyframe copies every directory, so large trees get fewer.
    if (m_cursor.steps - m_keyframes.back().steps >=
        std::max(stepsPerKeyframe, m_cursor.index.directories().size()))
        m_keyframes.push_back(m_cursor);
}

std::vector<LockChange> Replay::advance(Cursor& cursor) const
{
    const auto& step = m_steps[cursor.steps++];
    const auto& path = step.added.path;
    switch (step.kind) {
    case Step::Kind::Link: cursor.current = step.live; return {};
    case Step::Kind::Dialect: return cursor.index.setDialect(path, step.dialect, step.at);
    case Step::Kind::Gone: return cursor.index.apply({path, nullptr, step.at, step.live});
    case Step::Kind::Directory: break;
    }
    auto directory = std::make_shared<Directory>(step.added);
    if (const auto before = cursor.index.directoryAt(path))
        for (const auto& node : before->children)
            if (!step.added.child(node->name()) &&
                !std::binary_search(step.removed.begin(), step.removed.end(), node->name()))
                directory->children.push_back(node);
    directory->sortChildren();
    return cursor.index.apply({path, std::move(directory), step.at, step.live});
}

SnapshotPointer Replay::snapshotAt(Time moment, Micros longHold)
{
    const auto wanted = static_cast<std::size_t>(
        std::partition_point(m_steps.begin(), m_steps.end(), [&](const Step& step) { return step.at <= moment; }) -
        m_steps.begin());
    const auto& keyframe = *std::prev(std::partition_point(
        m_keyframes.begin(), m_keyframes.end(), [&](const Cursor& frame) { return frame.steps <= wanted; }));
    if (m_cursor.steps > wanted || m_cursor.steps < keyframe.steps)
        m_cursor = keyframe;
    while (m_cursor.steps < wanted)
        advance(m_cursor);

    auto snapshot = std::make_shared<Snapshot>(m_cursor.index.snapshot(moment));
    snapshot->link = m_cursor.current ? Link::Recorded : Link::Stale;
    assess(*snapshot, longHold, findCycles(snapshot->locks));
    return snapshot;
}

std::deque<LockChange> Replay::changesUpTo(Time moment, std::size_t most) const
{
    const auto last = std::partition_point(m_changes.begin(), m_changes.end(),
                                           [&](const LockChange& change) { return change.at <= moment; });
    return {last - std::min(last - m_changes.begin(), static_cast<std::ptrdiff_t>(most)), last};
}

} // namespace lockscope::monitor
