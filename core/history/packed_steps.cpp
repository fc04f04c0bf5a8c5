#include "lockscope/history/packed_steps.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recorded_settings.h"
#include "lockscope/zk/jute.h"

#include <QJsonDocument>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

namespace lockscope::history {
namespace {

using namespace analysis;
using protozero::pbf_reader;
using protozero::pbf_writer;
using protozero::tag_and_type;
using Wire = protozero::pbf_wire_type;

constexpr protozero::pbf_tag_type recordTag = 1;
// A record's fields, which take effect in the order in which they are written.
enum Field : protozero::pbf_tag_type {
    TimeStep = 1,
    Header,
    Settings,
    LinkIsCurrent,
    Picture,
    Folder,
    Put,
    Remove,
    Gone,
    Held,
    Finished,
    Live,
    StepCause,
    Session,
    Reported,
    Outages,
};
// The fields of a folder, a node, a hold or an activity. Those that repeat from step to step come first, for the
// compressor.
enum Part : protozero::pbf_tag_type {
    Name = 1,
    Data,
    Owner,
    DataLength,
    Version,
    Flags,
    Czxid,
    Ctime,
    Mtime,
    Pzxid,
    Cversion,
    Children,
};
constexpr std::int64_t unreadableFlag = 1;
constexpr std::int64_t skippedFlag = 2;

/// A folder or a node as it is stored. A number that is 0 takes no room.
struct Packed {
    std::string_view name{};
    std::string_view data{};
    std::array<std::int64_t, Children + 1> numbers{};

    static Packed from(pbf_reader message)
    {
        Packed packed;
        while (message.next()) {
            const auto tag = message.tag();
            if (tag <= Data && message.wire_type() == Wire::length_delimited) {
                const auto view = message.get_view();
                (tag == Name ? packed.name : packed.data) = {view.data(), view.size()};
            } else if (tag <= Children && message.wire_type() == Wire::varint) {
                packed.numbers[tag] = message.get_sint64();
            } else {
                message.skip();
            }
        }
        return packed;
    }

    void appendTo(std::string& record, Field field, std::string& scratch) const
    {
        scratch.clear();
        pbf_writer message(scratch);
        message.add_bytes(Name, name.data(), name.size());
        if (!data.empty())
            message.add_bytes(Data, data.data(), data.size());
        for (protozero::pbf_tag_type tag = Owner; tag <= Children; ++tag)
            if (numbers[tag] != 0)
                message.add_sint64(tag, numbers[tag]);
        pbf_writer(record).add_message(field, scratch);
    }
};

// Differences wrap around, so that no value in a file can overflow.
std::int64_t minus(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

std::int64_t plus(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

/// The values that a stat's fields are stored as differences from.
struct Bases {
    zk::Zxid czxid;
    zk::Zxid pzxid;
    std::int64_t ctime;
};

Packed pack(std::string_view name, const zk::Stat& stat, const Bases& bases, std::int64_t flags)
{
    return {name,
            {},
            {0, 0, 0, static_cast<std::int64_t>(stat.ephemeralOwner), stat.dataLength, stat.version, flags,
             minus(stat.czxid, bases.czxid), minus(stat.ctime, bases.ctime), minus(stat.mtime, stat.ctime),
             minus(stat.pzxid, bases.pzxid), stat.cversion, stat.numChildren}};
}

zk::Stat statOf(const Packed& packed, const Bases& bases)
{
    const auto& numbers = packed.numbers;
    const auto ctime = plus(numbers[Ctime], bases.ctime);
    return {plus(numbers[Czxid], bases.czxid),
            plus(numbers[Pzxid], bases.pzxid),
            zk::plausibleTime(ctime),
            zk::plausibleTime(plus(numbers[Mtime], ctime)),
            static_cast<zk::SessionId>(numbers[Owner]),
            static_cast<int>(numbers[Version]),
            static_cast<int>(numbers[Cversion]),
            static_cast<int>(numbers[DataLength]),
            static_cast<int>(numbers[Children])};
}

/// A new node is usually its folder's latest change, and was created a moment ago.
Bases basesOfNode(zk::Zxid latest, Time at)
{
    return {latest, latest, at / std::chrono::milliseconds(1)};
}

std::string_view bytesOf(pbf_reader& reader)
{
    const auto view = reader.get_view();
    return {view.data(), view.size()};
}

QJsonObject jsonOf(pbf_reader& reader)
{
    const auto text = bytesOf(reader);
    return QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text))).object();
}

[[noreturn]] void refuseDamage()
{
    throw Error(Cause::BadArgument, Text::tr("a record is damaged.").toStdString());
}

Activity activityOf(const Packed& packed, Time at)
{
    const auto clientLength = static_cast<std::size_t>(packed.numbers[DataLength]);
    const auto kind = static_cast<std::uint64_t>(packed.numbers[Flags]);
    if (clientLength > packed.data.size() || kind > static_cast<std::uint64_t>(Activity::Kind::Pace))
        refuseDamage();
    return {at,
            static_cast<Activity::Kind>(kind),
            std::string(packed.name),
            std::string(packed.data.substr(0, clientLength)),
            packed.numbers[Owner],
            packed.numbers[Czxid],
            std::string(packed.data.substr(clientLength))};
}

/// The first record and its size with its frame, if the bytes have all of it.
std::optional<std::pair<std::string_view, std::size_t>> firstRecord(std::string_view bytes)
{
    try {
        pbf_reader stream(bytes.data(), bytes.size());
        if (!stream.next())
            return {};
        if (stream.tag_and_type() != tag_and_type(recordTag, Wire::length_delimited))
            refuseDamage();
        const auto record = bytesOf(stream);
        return std::pair(record, bytes.size() - stream.length());
    } catch (const protozero::end_of_buffer_exception&) {
        if (bytes.size() > StepUnpacker::maxRecordBytes)
            refuseDamage();
        return {};
    }
}

std::vector<Outage> outagesOf(pbf_reader& record)
{
    constexpr std::size_t mostOutages = 1000;
    std::vector<Outage> outages;
    bool isEnd = false;
    for (const auto time : record.get_packed_int64()) {
        if (outages.size() > mostOutages)
            refuseDamage();
        if (!isEnd)
            outages.push_back({checkedTime(time)});
        else if (time != 0)
            outages.back().to = checkedTime(time);
        isEnd = !isEnd;
    }
    return outages;
}

} // namespace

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
    pbf_writer(m_record).add_string(Settings,
                                    toJsonLine(settingsAsJson(tracker.roots(), tracker.rules())).toStdString());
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

QJsonObject StepUnpacker::headerIn(std::string_view bytes)
{
    try {
        const auto first = firstRecord(bytes);
        pbf_reader record(first ? first->first.data() : "", first ? first->first.size() : 0);
        const auto at = record.next(TimeStep, Wire::varint) ? record.get_sint64() : 0;
        auto header = record.next(Header, Wire::length_delimited) ? jsonOf(record) : QJsonObject();
        header["at"] = qint64{at};
        return header;
    } catch (const std::exception&) {
        return {};
    }
}

std::size_t StepUnpacker::play(std::string_view bytes, Playback& playback)
{
    try {
        std::size_t used = 0;
        for (auto next = firstRecord(bytes); next && playRecord(next->first, playback);
             next = firstRecord(bytes.substr(used)))
            used += next->second;
        return used;
    } catch (const protozero::exception&) {
        refuseDamage();
    }
}

bool StepUnpacker::playRecord(std::string_view bytes, Playback& playback)
{
    pbf_reader record(bytes.data(), bytes.size());
    if (!record.next(TimeStep, Wire::varint))
        refuseDamage();
    const auto at = checkedTime(plus(m_time.count(), record.get_sint64()));
    // Records with one time are one moment.
    if ((at != playback.present() || !playback.coverage.begin) && !playback.reach(at))
        return false;
    m_time = at;

    auto& tree = playback.tree;
    Tree::FolderPointer folder;
    std::vector<Packed> holds;
    Step step;
    bool live = false;
    bool isPicture = false;
    std::optional<bool> isCurrent;
    while (record.next()) {
        const bool isSkipped = isPicture && skipsPictures;
        switch (record.tag_and_type()) {
        case tag_and_type(Settings, Wire::length_delimited): playSettings(jsonOf(record), playback); break;
        case tag_and_type(LinkIsCurrent, Wire::varint): isCurrent = record.get_uint64() != 0; break;
        case tag_and_type(Picture, Wire::varint):
            isPicture = record.get_uint64() != 0;
            if (isPicture && !skipsPictures)
                tree.beginPicture();
            break;
        case tag_and_type(Folder, Wire::length_delimited): {
            const auto packed = Packed::from(record.get_message());
            const auto stat = statOf(packed, {0, m_zxid, 0});
            m_zxid = stat.pzxid;
            if (isSkipped)
                break;
            if (!packed.name.starts_with('/'))
                refuseDamage();
            folder = tree.open(packed.name);
            tree.restate(folder, stat,
                         static_cast<Directory::Problem>(std::clamp<std::int64_t>(packed.numbers[Flags], 0, 2)));
            break;
        }
        case tag_and_type(Put, Wire::length_delimited): {
            const auto packed = Packed::from(record.get_message());
            if (isSkipped)
                break;
            if (!folder || packed.name.empty() || packed.name.find('/') != std::string_view::npos)
                refuseDamage();
            auto node = std::make_shared<Node>(zk::childPath(folder->path, packed.name), std::string(packed.data),
                                               statOf(packed, basesOfNode(m_zxid, m_time)),
                                               (packed.numbers[Flags] & unreadableFlag) == 0);
            node->isSkipped = (packed.numbers[Flags] & skippedFlag) != 0;
            tree.put(folder, std::move(node));
            break;
        }
        case tag_and_type(Remove, Wire::length_delimited):
            if (!folder)
                refuseDamage();
            tree.remove(folder, bytesOf(record));
            break;
        case tag_and_type(Gone, Wire::length_delimited):
            tree.drop(bytesOf(record));
            folder.reset();
            break;
        case tag_and_type(Held, Wire::length_delimited):
            holds.push_back(Packed::from(record.get_message()));
            break;
        case tag_and_type(Reported, Wire::length_delimited):
            if (const auto packed = Packed::from(record.get_message()); playback.options().onActivity)
                playback.options().onActivity(activityOf(packed, at));
            break;
        case tag_and_type(Outages, Wire::length_delimited): playback.tracker.outages = outagesOf(record); break;
        case tag_and_type(Finished, Wire::varint): isFinished = record.get_uint64() != 0; break;
        case tag_and_type(Live, Wire::varint): live = record.get_uint64() != 0; break;
        case tag_and_type(StepCause, Wire::varint):
            step.cause =
                static_cast<Step::Cause>(record.get_uint64() % (static_cast<int>(Step::Cause::Watched) + 1));
            break;
        case tag_and_type(Session, Wire::varint): step.session = record.get_uint64(); break;
        default: record.skip();
        }
    }
    if (isPicture && !skipsPictures)
        tree.endPicture();
    playback.commit(live, step.cause, step.session);
    for (const auto& hold : holds)
        if (const auto node = tree.nodeAt(hold.name))
            playback.tracker.turns.restoreHold(*node, checkedTime(plus(at.count(), hold.numbers[Ctime])),
                                               hold.numbers[Flags] != 0, zk::plausibleTime(hold.numbers[Mtime]));
    if (isCurrent)
        playback.setLink(*isCurrent);
    return true;
}

} // namespace lockscope::history
