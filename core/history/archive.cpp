#include "lockscope/history/archive.h"

#include <utility>
#include <zstd.h>

namespace lockscope::history {

using namespace analysis;

namespace {

constexpr std::size_t leastEditsPerChunk = 3000;

} // namespace

std::vector<std::string> Archive::newLockFolders(Tracker& tracker, const Step& step)
{
    auto found = tracker.turns.placer().takeLockFolders();
    // An election that has no leader has no node that would lead to it.
    if (step.unseenSince && !tracker.tree.edits().empty()) {
        const ReadingContext context{[&](std::string_view path) { return tracker.tree.directoryAt(path); },
                                     tracker.rules()};
        for (const auto& entry : tracker.tree.folders())
            for (const auto& lock : readDirectory(entry.second->path, context).locks)
                if (!lock.flaws.empty())
                    found.push_back(entry.second->path);
    }
    std::erase_if(found, [this](const std::string& path) { return !m_lockFolders.insert(path).second; });
    return found;
}

void Archive::write(Tracker& tracker, const Step& step)
{
    if (!m_coverage.begin)
        return;
    const auto found = m_coverage.isFromServer ? newLockFolders(tracker, step) : std::vector<std::string>();
    const auto bytesBefore = m_packer.output.size();
    if (!m_chunks.empty())
        m_packer.step(step.at, tracker, step, found);
    const auto& edits = tracker.tree.edits();
    for (const auto& edit : edits)
        if (edit.kind == Tree::Edit::Kind::Dropped && !tracker.tree.find(edit.folder->path))
            m_lockFolders.erase(edit.folder->path);
    if (m_packer.output.size() > bytesBefore)
        m_editsLeftInChunk -= std::min(m_editsLeftInChunk, edits.size());
    if (m_editsLeftInChunk == 0)
        beginChunk(tracker, step.at);
}

void Archive::beginChunk(const Tracker& tracker, Time at)
{
    endChunk();
    m_chunks.push_back({at});
    m_packer = {};
    m_packer.keepsAllData = true;
    m_packer.onlyFolders = m_coverage.isFromServer ? &m_lockFolders : nullptr;
    // Pictures then take at most half of the file.
    m_editsLeftInChunk = std::max(leastEditsPerChunk, m_packer.picture(at, tracker));
}

void Archive::endChunk()
{
    if (m_storing.valid())
        m_storing.get();
    if (!m_packer.output.empty())
        m_storing = std::async(std::launch::async, &Archive::store, this, std::ref(m_chunks.back()),
                               std::exchange(m_packer.output, {}));
}

void Archive::finish()
{
    endChunk();
    if (m_storing.valid())
        m_storing.get();
}

void Archive::store(Chunk& chunk, const std::string& records)
{
    std::string packed(ZSTD_compressBound(records.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), records.data(), records.size(), 1));
    chunk.packed = m_shelf->put(packed);
    chunk.bytes = records.size();
}

std::size_t Archive::chunkAt(Time moment) const
{
    const auto after = std::ranges::upper_bound(m_chunks, moment, {}, &Chunk::begin);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - m_chunks.begin() - 1, 0));
}

std::string Archive::read(std::size_t chunk)
{
    const auto packed = m_shelf->get(m_chunks.at(chunk).packed);
    std::string records(m_chunks[chunk].bytes, '\0');
    const auto size =
        ZSTD_decompress(records.data(), records.size(), packed.data(), static_cast<std::size_t>(packed.size()));
    return ZSTD_isError(size) != 0 ? std::string() : records;
}

} // namespace lockscope::history
