#include "lockscope/history/recording/excerpt.h"

#include <QFileInfo>
#include <algorithm>

namespace lockscope::history {
namespace {

/// A place at which playing can start.
struct Opening {
    RecordingFile rest;
    qint64 bytesBefore; ///< In the whole recording.
};

struct Openings {
    std::vector<Opening> list;
    qint64 totalBytes = 0;
};

/// Within one file, they are at least `spacing` bytes apart.
Openings openingsOf(const std::vector<RecordingFile>& files, qint64 spacing)
{
    Openings openings;
    for (const auto& file : files) {
        if (file.isUnreadable())
            continue;
        const auto size = QFileInfo(file.path).size();
        // Only in a rolling recording does a file continue another, and there each part has a file of its own.
        const bool hasOnePart = !file.isPacked || file.header.contains("continues");
        for (auto rest = file; !rest.isUnreadable(); rest = restOf(file.path, rest.start + spacing)) {
            openings.list.push_back({rest, openings.totalBytes + rest.start});
            if (hasOnePart || rest.start + spacing >= size)
                break;
        }
        openings.totalBytes += size;
    }
    return openings;
}

} // namespace

void keepExcerpt(std::vector<RecordingFile>& files, const Excerpt& excerpt, Playback& playback)
{
    const auto [openings, totalBytes] = openingsOf(files, excerpt.bytes / 3);
    const auto beginOf = [](const Opening& opening) { return opening.rest.begin(); };
    // If files overlap in time, only playing all of them puts their steps in order.
    if (openings.empty() || !std::ranges::is_sorted(openings, {}, beginOf))
        return;
    const auto last =
        std::ranges::upper_bound(openings.begin() + 1, openings.end(), excerpt.around, {}, beginOf) - 1;
    // One more stretch follows the moment, so that the user can play on.
    const auto end = openings.end() - last > 2 ? last + 2 : openings.end();
    const auto endBytes = end == openings.end() ? totalBytes : end->bytesBefore;
    auto first = last;
    // A picture does not tell who has been trying and giving up, so playing starts a while before the moment.
    const auto latestStart = std::min(excerpt.around, beginOf(openings.back())) - excerpt.leadIn;
    while (first != openings.begin() &&
           (endBytes - first->bytesBefore < excerpt.bytes || beginOf(*first) > latestStart))
        --first;
    if (endBytes - first->bytesBefore >= totalBytes / 2)
        return;

    playback.coverage.beginOfWhole = openings.front().rest.begin();
    if (end != openings.end())
        playback.setUntil(std::min(playback.options().until, end->rest.begin()));
    // The unreadable files stay, to be named in the remarks.
    std::erase_if(files, std::not_fn(&RecordingFile::isUnreadable));
    for (auto opening = first; opening != openings.end() && opening <= end; ++opening)
        if (files.empty() || files.back().path != opening->rest.path)
            files.push_back(opening->rest);
}

} // namespace lockscope::history
