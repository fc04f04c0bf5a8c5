#include "lockscope/history/step_packer.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorded_settings.h"
#include "lockscope/history/step_format.h"

namespace lockscope::history {

using namespace analysis;
using namespace format;

void StepPacker::begin(Time at)
{
    m_record.clear();
    pbf_writer(m_record).add_sint64(TimeStep, (at - m_time).count());
    m_time = at;
}

void StepPacker::header(Time at, const QJsonObject& header)
{
    begin(at);
    pbf_writer(m_record).add_string(Header, toJsonLine(header).toStdString());
    end();
}

void StepPacker::activity(Time at, const Activity& activity)
{
    begin(at);
    const auto clientAndText = activity.client + activity.text;
    Packed packed{activity.lock, clientAndText};
    packed.numbers[DataLength] = std::ssize(activity.client);
    packed.numbers[Owner] = activity.key;
    packed.numbers[Flags] = static_cast<std::int64_t>(activity.kind);
    packed.numbers[Czxid] = activity.token;
    packed.appendTo(m_record, Reported, m_part);
    end();
}

void StepPacker::heartbeat(Time at)
{
    begin(at);
    end();
}

void StepPacker::addSettings(const Tracker& tracker)
{
    m_settingsVersion = tracker.settingsVersion();
    pbf_writer(m_record).add_string(Settings, toJsonLine(settingsAsJson(tracker)).toStdString());
}

void StepPacker::addLink(const Tracker& tracker)
{
    m_isInGap = tracker.gapStart().has_value();
    pbf_writer(m_record).add_bool(LinkIsCurrent, !m_isInGap);
}

void StepPacker::addOutages(const Tracker& tracker)
{
    m_outages = tracker.outages;
    std::vector<std::int64_t> times;
    for (const auto& outage : m_outages)
        times.insert(times.end(), {outage.from.count(), outage.to == Outage::lasting ? 0 : outage.to.count()});
    pbf_writer(m_record).add_packed_int64(Outages, times.begin(), times.end());
}

void StepPacker::addFolder(std::string_view path, const zk::Stat& stat, Directory::Problem problem)
{
    pack(path, stat, {0, m_zxid, 0}, static_cast<std::int64_t>(problem)).appendTo(m_record, Folder, m_part);
    m_zxid = stat.pzxid;
}

void StepPacker::addNode(const Node& node, bool withData)
{
    auto packed = pack(node.name(), node.stat, basesOfNode(m_zxid, m_time),
                       (node.readable ? 0 : unreadableFlag) | (node.isSkipped ? skippedFlag : 0));
    const auto whole = node.tail.empty() ? std::string() : node.data + node.tail;
    if (withData)
        packed.data = whole.empty() ? node.data : whole;
    packed.appendTo(m_record, Put, m_part);
}

std::size_t StepPacker::addDirectory(const Tracker& tracker, std::string_view path)
{
    const auto directory = tracker.tree.directoryAt(path);
    if (!directory)
        return 0;
    addFolder(path, directory->stat, directory->problem);
    for (const auto& node : directory->children) {
        addNode(*node, keepsAllData || tracker.tree.isRead(*node));
        if (const auto* entry = tracker.turns.find(*node); entry && entry->turn.grantedAt) {
            Packed hold{node->path};
            hold.numbers[Ctime] = (entry->contender.holdingSince - m_time).count();
            hold.numbers[Mtime] = entry->contender.provenToHoldAt;
            hold.numbers[Flags] = entry->contender.sawHandOver;
            hold.appendTo(m_record, Held, m_part);
        }
    }
    return directory->children.size() + 1;
}

std::size_t StepPacker::picture(Time at, const Tracker& tracker)
{
    begin(at);
    addSettings(tracker);
    pbf_writer(m_record).add_bool(Picture, true);
    std::size_t nodes = 0;
    if (onlyFolders)
        for (const auto& path : *onlyFolders)
            nodes += addDirectory(tracker, path);
    else
        for (const auto& folder : tracker.tree.folders())
            nodes += addDirectory(tracker, folder.first);
    addLink(tracker);
    addOutages(tracker);
    end();
    return nodes;
}

bool StepPacker::keeps(const Tree::Edit& edit) const
{
    // A node that has got children is no longer a leaf of its own folder.
    return !onlyFolders || onlyFolders->contains(edit.folder->path) ||
           (edit.kind == Tree::Edit::Kind::Opened &&
            onlyFolders->contains(std::string(zk::parentPath(edit.folder->path))));
}

void StepPacker::addEdits(const Tree& tree)
{
    using Kind = Tree::Edit::Kind;
    const Tree::Folder* chosen = nullptr;
    for (const auto& edit : tree.edits()) {
        const auto& folder = *edit.folder;
        if (!keeps(edit))
            continue;
        if (edit.kind == Kind::Dropped) {
            pbf_writer(m_record).add_bytes(Gone, folder.path);
            chosen = nullptr;
            continue;
        }
        if (chosen != &folder)
            addFolder(folder.path, folder.stat, folder.problem);
        chosen = &folder;
        if (edit.kind == Kind::Removed)
            pbf_writer(m_record).add_bytes(Remove, edit.node->name().data(), edit.node->name().size());
        else if (edit.kind == Kind::Read || (edit.node && keepsAllData))
            addNode(*edit.node, true);
        else if (edit.node && !tree.isRead(*edit.node))
            addNode(*edit.node, false);
    }
}

void StepPacker::step(Time at, const Tracker& tracker, const Step& step,
                      const std::vector<std::string>& newFolders)
{
    const bool hasNewSettings = tracker.settingsVersion() != m_settingsVersion;
    const bool hasNewLink = tracker.gapStart().has_value() != m_isInGap;
    const auto isKept = [this](const Tree::Edit& edit) { return keeps(edit); };
    const bool hasNewOutage = tracker.outages != m_outages;
    if (!hasNewSettings && !hasNewLink && !hasNewOutage && newFolders.empty() &&
        std::ranges::none_of(tracker.tree.edits(), isKept))
        return;
    begin(at);
    if (hasNewSettings)
        addSettings(tracker);
    addEdits(tracker.tree);
    for (const auto& path : newFolders)
        addDirectory(tracker, path);
    if (hasNewLink)
        addLink(tracker);
    if (hasNewOutage)
        addOutages(tracker);
    pbf_writer record(m_record);
    if (!step.unseenSince)
        record.add_bool(Live, true);
    if (step.cause != Step::Cause::Unknown) {
        record.add_uint64(StepCause, static_cast<std::uint64_t>(step.cause));
        record.add_uint64(Session, step.session);
    }
    end();
}

void StepPacker::finished(Time at)
{
    begin(at);
    pbf_writer(m_record).add_bool(Finished, true);
    end();
}

void StepPacker::end()
{
    pbf_writer(output).add_message(recordTag, m_record);
}

} // namespace lockscope::history
