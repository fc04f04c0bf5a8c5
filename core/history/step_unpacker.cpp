#include "lockscope/history/step_unpacker.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorded_settings.h"
#include "lockscope/history/step_format.h"

#include <QJsonDocument>

namespace lockscope::history {

using namespace analysis;
using namespace format;
using protozero::tag_and_type;

namespace {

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
    refuse(Text::tr("a record is damaged."));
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

void restoreHolds(const std::vector<Packed>& holds, Time at, Playback& playback)
{
    bool hasNews = false;
    for (const auto& hold : holds)
        if (const auto node = playback.tree.nodeAt(hold.name))
            hasNews |= playback.tracker.turns.restoreHold(
                *node, checkedTime(plus(at.count(), hold.numbers[Ctime])), hold.numbers[Flags] != 0,
                zk::plausibleTime(hold.numbers[Mtime]));
    if (hasNews && playback.options().onHoldsRestored)
        playback.options().onHoldsRestored(playback);
}

} // namespace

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
    restoreHolds(holds, at, playback);
    if (isCurrent)
        playback.setLink(*isCurrent);
    return true;
}

} // namespace lockscope::history
