#include "lockscope/history/archive.h"

#include "lockscope/base/save_file.h"

#include <QDir>
#include <zstd.h>

namespace lockscope::history {

using namespace analysis;
using Kind = Tree::Edit::Kind;

namespace {

constexpr std::size_t leastEditsPerChunk = 3000;

} // namespace

Archive::Archive() : m_file(QDir::temp().filePath("lockscope-XXXXXX"))
{
    if (!m_file.open())
        throw FileError(QDir::tempPath(), m_file.errorString());
}

bool Archive::keeps(const Playback& playback, const std::string& folder) const
{
    return !playback.coverage.isFromServer || m_lockFolders.contains(folder);
}

/// An election that has no leader has no node that would lead to it.
void Archive::addVacantLocks(const Playback& playback, std::vector<std::string>& folders) const
{
    const auto lookUp = [&](std::string_view path) { return playback.tree.directoryAt(path); };
    const ReadingContext context{lookUp, playback.tracker.placer().rules()};
    for (const auto& entry : playback.tree.folders())
        for (const auto& lock : readDirectory(entry.second->path, context).locks)
            if (!lock.flaws.empty())
                folders.push_back(entry.second->path);
}

void Archive::add(Playback& playback, const Step& step)
{
    auto found = playback.tracker.placer().takeLockFolders();
    if (!playback.coverage.isFromServer)
        found.clear();
    else if (step.unseenSince)
        addVacantLocks(playback, found);
    std::erase_if(found, [this](const std::string& path) { return !m_lockFolders.insert(path).second; });

    const auto& edits = playback.tree.edits();
    const auto isKept = [&](const Tree::Edit& edit) {
        return keeps(playback, edit.folder->path) ||
               (edit.kind == Kind::Opened && keeps(playback, std::string(zk::parentPath(edit.folder->path))));
    };
    if (m_chunks.empty())
        return beginChunk(playback);
    if (found.empty() && std::ranges::none_of(edits, isKept))
        return;
    m_packer.begin(step.at);
    const Tree::Folder* chosen = nullptr;
    for (const auto& edit : edits)
        if (isKept(edit))
            addEdit(playback, edit, chosen);
    for (const auto& path : found)
        if (const auto directory = playback.tree.directoryAt(path))
            m_packer.directory(*directory);
    m_packer.end(!step.unseenSince, step.cause, step.session);
    m_editsLeftInChunk -= std::min(m_editsLeftInChunk, edits.size());
    if (m_editsLeftInChunk == 0)
        beginChunk(playback);
}

void Archive::addEdit(const Playback& playback, const Tree::Edit& edit, const Tree::Folder*& chosen)
{
    const auto& folder = *edit.folder;
    if (edit.kind == Kind::Dropped) {
        m_packer.gone(folder.path);
        chosen = nullptr;
        if (!playback.tree.find(folder.path))
            m_lockFolders.erase(folder.path);
        return;
    }
    if (std::exchange(chosen, &folder) != &folder)
        m_packer.folder(folder.path, folder.stat, folder.problem);
    if (edit.node)
        edit.kind == Kind::Removed ? m_packer.remove(edit.node->name()) : m_packer.put(*edit.node);
}

void Archive::addLink(Playback& playback, bool current)
{
    if (m_chunks.empty())
        return beginChunk(playback);
    m_packer.begin(playback.present());
    m_packer.link(current);
    m_packer.end();
}

void Archive::beginChunk(const Playback& playback)
{
    finish();
    m_chunks.push_back({playback.present()});
    m_packer = {};
    m_packer.begin(playback.present());
    m_packer.picture();
    std::size_t nodes = 0;
    const auto addDirectory = [&](std::string_view path) {
        const auto directory = playback.tree.directoryAt(path);
        if (!directory)
            return;
        m_packer.directory(*directory);
        nodes += directory->children.size() + 1;
        for (const auto& node : directory->children)
            if (const auto* turn = playback.tracker.turnOf(*node); turn && turn->grantedAt)
                m_packer.held(*turn);
    };
    for (const auto& path : m_lockFolders)
        addDirectory(path);
    if (!playback.coverage.isFromServer)
        for (const auto& entry : playback.tree.folders())
            addDirectory(entry.first);
    m_packer.link(!playback.isInGap());
    m_packer.end();
    // Pictures then take at most half of the file.
    m_editsLeftInChunk = std::max(leastEditsPerChunk, nodes);
}

void Archive::finish()
{
    if (m_packer.output.empty())
        return;
    const auto& records = m_packer.output;
    std::string packed(ZSTD_compressBound(records.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), records.data(), records.size(), 1));
    m_chunks.back() = {m_chunks.back().begin, m_file.pos(), std::ssize(packed), records.size()};
    m_packer.output.clear();
    if (m_file.write(packed.data(), std::ssize(packed)) != std::ssize(packed) || !m_file.flush())
        throw FileError(QDir::tempPath(), qt_error_string());
}

std::size_t Archive::chunkAt(Time moment) const
{
    const auto after = std::ranges::upper_bound(m_chunks, moment, {}, &Chunk::begin);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - m_chunks.begin() - 1, 0));
}

std::string Archive::read(std::size_t chunk)
{
    const auto& place = m_chunks.at(chunk);
    m_file.seek(place.offset);
    const auto packed = m_file.read(place.packedBytes);
    std::string records(place.bytes, '\0');
    const auto size =
        ZSTD_decompress(records.data(), records.size(), packed.data(), static_cast<std::size_t>(packed.size()));
    return ZSTD_isError(size) != 0 ? std::string() : records;
}

} // namespace lockscope::history
