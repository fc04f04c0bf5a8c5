#pragma once

#include "lockscope/history/packed_steps.h"

#include <QTemporaryFile>
#include <unordered_set>

namespace lockscope::history {

/// A private copy of what happened to the locks, from which any moment can be played quickly. It is in chunks,
/// each of which begins with a picture. It lives in a temporary file, because a week of it is too much for memory,
/// and because a running server or recorder may remove the original.
class Archive {
public:
    /// Throws FileError.
    Archive();

    /// Copies the step that the playback has just made. Throws FileError.
    void add(Playback& playback, const analysis::Step& step);
    void addLink(Playback& playback, bool current);
    void finish();

    [[nodiscard]] std::size_t size() const { return m_chunks.size(); }
    /// The last chunk that begins by then, or else the first.
    [[nodiscard]] std::size_t chunkAt(Time moment) const;
    [[nodiscard]] Time beginningOf(std::size_t chunk) const { return m_chunks.at(chunk).begin; }
    /// Its records.
    std::string read(std::size_t chunk);

private:
    struct Chunk {
        Time begin;
        qint64 offset = 0;
        qint64 packedBytes = 0;
        std::size_t bytes = 0;
    };

    [[nodiscard]] bool keeps(const Playback& playback, const std::string& folder) const;
    void addVacantLocks(const Playback& playback, std::vector<std::string>& folders) const;
    void addEdit(const Playback& playback, const analysis::Tree::Edit& edit,
                 const analysis::Tree::Folder*& chosen);
    void beginChunk(const Playback& playback);

    QTemporaryFile m_file;
    StepPacker m_packer;
    std::vector<Chunk> m_chunks;
    /// A server's files have the whole tree, of which only these folders are needed.
    std::unordered_set<std::string> m_lockFolders;
    std::size_t m_editsLeftInChunk = 0;
};

} // namespace lockscope::history
