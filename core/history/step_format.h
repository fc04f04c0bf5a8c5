#pragma once

#include "lockscope/base/times.h"
#include "lockscope/zk/jute.h"
#include "lockscope/zk/protocol.h"

#include <array>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

/// The compact form of a tree's steps, as protobuf records. docs/formats.md describes it.
namespace lockscope::history::format {

using protozero::pbf_reader;
using protozero::pbf_writer;
using Wire = protozero::pbf_wire_type;

inline constexpr protozero::pbf_tag_type recordTag = 1;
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
inline constexpr std::int64_t unreadableFlag = 1;
inline constexpr std::int64_t skippedFlag = 2;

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
inline std::int64_t minus(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

inline std::int64_t plus(std::int64_t a, std::int64_t b)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

/// The values that a stat's fields are stored as differences from.
struct Bases {
    zk::Zxid czxid;
    zk::Zxid pzxid;
    std::int64_t ctime;
};

inline Packed pack(std::string_view name, const zk::Stat& stat, const Bases& bases, std::int64_t flags)
{
    return {name,
            {},
            {0, 0, 0, static_cast<std::int64_t>(stat.ephemeralOwner), stat.dataLength, stat.version, flags,
             minus(stat.czxid, bases.czxid), minus(stat.ctime, bases.ctime), minus(stat.mtime, stat.ctime),
             minus(stat.pzxid, bases.pzxid), stat.cversion, stat.numChildren}};
}

inline zk::Stat statOf(const Packed& packed, const Bases& bases)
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
inline Bases basesOfNode(zk::Zxid latest, Time at)
{
    return {latest, latest, at / std::chrono::milliseconds(1)};
}

} // namespace lockscope::history::format
