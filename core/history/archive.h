#pragma once

#include "lockscope/base/shelf.h"
#include "lockscope/history/step_packer.h"

#include <deque>
#include <future>

namespace lockscope::history {

/// A private copy of what happened to the locks, from which any moment can be played quickly. It is in chunks,
/// each of which begins with a picture. It lives on a shelf, because a week of it is too much for memory,
/// and because a running server or recorder may remove the original.
class Archive final : public analysis::Journal {
public:
    /// `coverage` is that of the playback whose steps are written.
    Archive(const Coverage& coverage, std::shared_ptr<Shelf> shelf)
        : m_coverage(coverage), m_shelf(std::move(shelf))
    {
    }

    /// Throws FileError.
    void write(analysis::Tracker& tracker, const analysis::Step& step) override;
    /// The new chunk begins with a picture, which includes when each hold began. Throws FileError.
    void beginChunk(const analysis::Tracker& tracker, Time at);
    /// Waits until all is on the shelf. Throws FileError.
    void finish();

    [[nodiscard]] std::size_t size() const { return m_chunks.size(); }
    /// The last chunk that begins by then, or else the first.
    [[nodiscard]] std::size_t chunkAt(Time moment) const;
    [[nodiscard]] Time beginningOf(std::size_t chunk) const { return m_chunks.at(chunk).begin; }
    /// The chunk's records, unpacked.
    std::string read(std::size_t chunk);

private:
    struct Chunk {
        Time begin;
        Shelf::Place packed{};
        std::size_t bytes = 0;
    };

    std::vector<std::string> newLockFolders(analysis::Tracker& tracker, const analysis::Step& step);
    void endChunk();
    void store(Chunk& chunk, const std::string& records);

    const Coverage& m_coverage;
    const std::shared_ptr<Shelf> m_shelf;
    StepPacker m_packer;
    std::deque<Chunk> m_chunks;
    /// A server's files have the whole tree, of which only these folders are needed.
    StepPacker::Paths m_lockFolders;
    std::size_t m_editsLeftInChunk = 0;
    std::future<void> m_storing; ///< A chunk is compressed on another thread while the next one is filled.
};

} // namespace lockscope::history
