#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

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
