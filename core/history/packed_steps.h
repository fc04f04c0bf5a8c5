#pragma once

#include "lockscope/history/playback.h"

/// The compact form of a tree's steps, as protobuf records. docs/formats.md describes it.
namespace lockscope::history {

/// Each record is the calls from one `begin` to the next `end`.
class StepPacker {
public:
    // Each of these four writes a whole record.
    void header(Time at, const QJsonObject& header);
    void activity(Time at, const analysis::Activity& activity);
    void heartbeat(Time at);
    void finished(Time at);

    void begin(Time at);
    void settings(const std::vector<std::string>& roots, const analysis::Rules& rules);
    void link(bool current);
    /// The record has the whole tree.
    void picture();
    /// Chooses the folder for `put` and `remove`.
    void folder(std::string_view path, const zk::Stat& stat, analysis::Directory::Problem problem);
    void put(const analysis::Node& node);
    void remove(std::string_view name);
    void directory(const analysis::Directory& directory);
    void gone(std::string_view path);
    void held(const analysis::Turn& turn);
    void end(bool live = false, analysis::Step::Cause cause = analysis::Step::Cause::Unknown,
             zk::SessionId session = 0);

    /// The whole records so far. The caller may empty it.
    std::string output;

private:
    std::string m_record;
    std::string m_part;
    Time m_time{};
    zk::Zxid m_zxid = 0;
};

/// Plays the records of one packer, in order.
class StepUnpacker {
public:
    static constexpr std::size_t maxRecordBytes = 256 << 20;

    /// Plays the whole records at the start of the bytes, until playing is over. Returns how many bytes it has
    /// used. Throws Error if they are damaged.
    std::size_t play(std::string_view bytes, Playback& playback);
    /// The header in the first record, with its time as "at". Empty if there is none.
    static QJsonObject headerIn(std::string_view bytes);

    bool isFinished = false;
    /// Passes over pictures, for a caller that has the tree already.
    bool skipsPictures = false;

private:
    bool playRecord(std::string_view record, Playback& playback);

    Time m_time{};
    zk::Zxid m_zxid = 0;
};

} // namespace lockscope::history
