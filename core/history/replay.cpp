#include "lockscope/history/replay.h"

#include "lockscope/analysis/wait_graph.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recorder.h"

#include <QJsonDocument>
#include <algorithm>
#include <set>

namespace lockscope::history {

using namespace analysis;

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
            const auto decoded = [&](const char* field) {
                return QByteArray::fromBase64(node[field].toString().toLatin1()).toStdString();
            };
            step.added.children.push_back(std::make_shared<const Node>(
                zk::childPath(step.added.path, bytesOf(node["name"])), decoded("data") + decoded("tail"),
                statFromJson(node["stat"].toObject()), !node["unreadable"].toBool()));
        }
        step.added.sortChildren();
        for (const auto name : event["removed"].toArray())
            step.names.push_back(bytesOf(name));
        std::sort(step.names.begin(), step.names.end());
    } else if (event.contains("gone")) {
        step.kind = Step::Kind::Gone;
        step.added.path = pathOf(event["gone"]);
    } else if (event.contains("settings")) {
        step.kind = Step::Kind::Settings;
        step.rules = readRules(event["settings"].toObject());
        for (const auto root : event["roots"].toArray())
            step.names.push_back(pathOf(root));
    } else if (event.contains("dialect")) {
        // The first release wrote one line for each path whose dialect was set or unset.
        step.kind = Step::Kind::Settings;
        const auto path = pathOf(event["path"]);
        const auto* dialect =
            event["dialect"] == ""
                ? nullptr
                : readRules({{"rules", QJsonObject{{"path", "/"}, {"dialect", event["dialect"]}}}})
                      ->at("/")
                      .dialect;
        auto rules = m_cursor.index.rules();
        rules.setDialect(path, dialect);
        step.rules = std::make_shared<const Rules>(std::move(rules));
    } else if (event.contains("link")) {
        step.kind = Step::Kind::Link;
        step.live = event["link"] == "current";
    } else {
        m_finished |= event.contains("finished");
        return;
    }
    readStep(std::move(step));
}

std::shared_ptr<const Rules> Replay::readRules(const QJsonObject& settings)
{
    try {
        Fields fields({}, settings);
        auto rules = std::make_shared<const Rules>(Rules::read(fields, &m_missingDialects));
        m_missingDialects.removeDuplicates();
        return rules;
    } catch (const FileError&) {
        // The user's own dialects cannot be read, perhaps because they are like one that is not installed.
        for (const auto dialect : settings["dialects"].toArray())
            m_missingDialects << dialect.toObject()["id"].toString();
        return settings.contains("dialects") ? readRules({{"rules", settings["rules"]}})
                                             : std::make_shared<const Rules>();
    }
}

void Replay::noteLink(Time at, bool current)
{
    if (!current && !m_gapStart) {
        m_gapStart = at;
        m_sampled->beginGap(at);
        m_changes.push_back({at, LockChange::Kind::Stale});
    } else if (current && m_gapStart) {
        m_sampled->endGap(at);
        resumeSpans(*m_sampled, m_cursor.index.snapshot(at).locks, at);
        m_changes.push_back(
            {.at = at, .kind = LockChange::Kind::Gap, .since = *std::exchange(m_gapStart, std::nullopt)});
    }
}

void Replay::readStep(Step step)
{
    if (step.kind == Step::Kind::Link)
        noteLink(step.at, step.live);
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
    case Step::Kind::Settings: {
        auto changes = cursor.index.setRules(*step.rules, step.at).changes;
        std::ranges::move(cursor.index.setRoots(step.names, step.at).changes, std::back_inserter(changes));
        return changes;
    }
    case Step::Kind::Gone: return cursor.index.apply({path, nullptr, step.at, step.live}).changes;
    case Step::Kind::Directory: break;
    }
    auto directory = std::make_shared<Directory>(step.added);
    if (const auto before = cursor.index.directoryAt(path))
        for (const auto& node : before->children)
            if (!step.added.child(node->name()) &&
                !std::binary_search(step.names.begin(), step.names.end(), node->name()))
                directory->children.push_back(node);
    directory->sortChildren();
    return cursor.index.apply({path, std::move(directory), step.at, step.live}).changes;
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

    // Deadlines pass on a copy, because the next moment to be shown may be an earlier one.
    std::optional<LockIndex> later;
    if (m_cursor.index.hasPassedDeadline(moment))
        later.emplace(m_cursor.index).passTime(moment);
    auto snapshot = std::make_shared<Snapshot>((later ? *later : m_cursor.index).snapshot(moment));
    snapshot->link = m_cursor.current ? Link::Recorded : Link::Stale;
    // During a gap nothing was seen, so nothing is claimed to be stuck.
    if (m_cursor.current)
        assess(*snapshot, longHold, findDeadlocks(*snapshot, longHold).cycles);
    return snapshot;
}

std::deque<LockChange> Replay::changesUpTo(Time moment, std::size_t most) const
{
    const auto last = std::partition_point(m_changes.begin(), m_changes.end(),
                                           [&](const LockChange& change) { return change.at <= moment; });
    return {last - std::min(last - m_changes.begin(), static_cast<std::ptrdiff_t>(most)), last};
}

} // namespace lockscope::history
