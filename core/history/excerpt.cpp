#include "lockscope/history/excerpt.h"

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
        for (auto rest = file; !rest.isUnreadable(); rest = restOf(file.path, rest.start + spacing)) {
            openings.list.push_back({rest, openings.totalBytes + rest.start});
            if (!file.isPacked || rest.start + spacing >= size)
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
    if (openings.empty())
        return;
    const auto beginsLater = [&](const Opening& opening) { return opening.rest.begin() > excerpt.around; };
    const auto last = std::find_if(openings.begin() + 1, openings.end(), beginsLater) - 1;
    // One more stretch follows the moment, so that the user can play on.
    const auto end = openings.end() - last > 2 ? last + 2 : openings.end();
    const auto endBytes = end == openings.end() ? totalBytes : end->bytesBefore;
    auto first = last;
    while (first != openings.begin() && endBytes - first->bytesBefore < excerpt.bytes)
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
