#include "lockscope/history/server/snapshot_reader.h"

#include "lockscope/analysis/tree/node.h"
#include "lockscope/zk/jute.h"

#include <QFile>
#include <QtEndian>
#include <snappy.h>
#include <zlib.h>

namespace lockscope::history {
namespace {

constexpr std::size_t blockBytes = 1 << 16;
constexpr std::size_t maxSnappyBlockBytes = 4 << 20;
constexpr std::size_t maxPathBytes = 1 << 20;

/// Replaces its argument with the next block of a file. It leaves it empty at the end, and on damage.
using BlockSource = std::function<void(std::string&)>;

// zlib passes a file that is not compressed through as it is.
BlockSource plainOrGzip(const QString& file)
{
    const std::shared_ptr<gzFile_s> input(gzopen(QFile::encodeName(file), "rbe"), gzclose);
    return [input](std::string& block) {
        block.resize(blockBytes);
        block.resize(static_cast<std::size_t>(std::max(0, gzread(input.get(), block.data(), blockBytes))));
    };
}

// snappy-java writes a header of 16 bytes, and then blocks, each after its length.
BlockSource snappyJava(const QString& file)
{
    const auto input = std::make_shared<QFile>(file);
    if (input->open(QIODevice::ReadOnly))
        input->skip(16);
    return [input](std::string& block) {
        block.clear();
        const auto header = input->isOpen() ? input->read(4) : QByteArray();
        const std::size_t length = header.size() == 4 ? qFromBigEndian<quint32>(header.data()) : 0;
        if (length == 0 || length > maxSnappyBlockBytes)
            return;
        const auto packed = input->read(static_cast<qint64>(length));
        const auto packedSize = static_cast<std::size_t>(packed.size());
        std::size_t size = 0;
        if (!snappy::GetUncompressedLength(packed.data(), packedSize, &size) || size > maxSnappyBlockBytes ||
            !snappy::Uncompress(packed.data(), packedSize, &block))
            block.clear();
    };
}

/// Reads ZooKeeper's serialisation from a stream, and keeps the checksum of what it has read.
class JuteStream {
public:
    JuteStream(BlockSource source, const std::stop_token& stop) : m_source(std::move(source)), m_stop(stop) {}

    /// Appends that many bytes to `bytes`, or passes over them if it is null.
    void read(std::size_t size, std::string* bytes)
    {
        while (size > 0) {
            if (m_used == m_block.size())
                nextBlock();
            const auto count = std::min(size, m_block.size() - m_used);
            if (bytes)
                bytes->append(m_block, m_used, count);
            m_used += count;
            size -= count;
        }
    }
    /// The view lasts until the next call.
    zk::JuteView fixed(std::size_t size)
    {
        m_fixed.clear();
        read(size, &m_fixed);
        return zk::JuteView(m_fixed);
    }
    std::size_t length() { return static_cast<std::size_t>(std::max(fixed(4).int32(), 0)); }
    [[nodiscard]] uLong checksum() const
    {
        return adler32_z(m_sumBeforeBlock, reinterpret_cast<const Bytef*>(m_block.data()), m_used);
    }

private:
    void nextBlock()
    {
        m_sumBeforeBlock = checksum();
        m_used = 0;
        m_source(m_block);
        if (m_block.empty() || m_stop.stop_requested())
            throw zk::Malformed();
    }

    const BlockSource m_source;
    const std::stop_token& m_stop;
    std::string m_block;
    std::string m_fixed;
    std::size_t m_used = 0;
    uLong m_sumBeforeBlock = 1;
};

void readSessions(JuteStream& input, const SessionVisitor& visit)
{
    for (auto sessions = input.length(); sessions > 0; --sessions) {
        auto fields = input.fixed(12);
        const auto session = static_cast<zk::SessionId>(fields.int64());
        if (visit)
            visit(session, fields.int32());
    }
}

void skipAcls(JuteStream& input)
{
    for (auto lists = input.length(); lists > 0; --lists) {
        input.fixed(8);
        for (auto acls = input.length(); acls > 0; --acls) {
            input.fixed(4);
            input.read(input.length(), nullptr);
            input.read(input.length(), nullptr);
        }
    }
}

/// Containers and nodes with a time to live are marked in the owner's field, and have no session.
zk::SessionId sessionIn(std::uint64_t owner)
{
    return owner == std::uint64_t{1} << 63 || owner >> 40 == 0xff0000 ? 0 : owner;
}

void readNode(JuteStream& input, SavedNode& node)
{
    using analysis::Node;
    const auto length = input.length();
    const auto head = std::min(length, Node::maxKeptBytes);
    const auto tail = std::min(length - head, Node::maxTailBytes);
    node.data.clear();
    input.read(head, &node.data);
    input.read(length - head - tail, nullptr);
    input.read(tail, &node.data);

    auto fields = input.fixed(68);
    fields.int64(); // The index of its ACL.
    node.stat.czxid = fields.int64();
    node.mzxid = fields.int64();
    node.stat.ctime = zk::plausibleTime(fields.int64());
    node.stat.mtime = zk::plausibleTime(fields.int64());
    node.stat.version = fields.int32();
    // The file counts creates. Clients are told of creates and deletes together.
    node.stat.cversion = static_cast<int>(static_cast<std::uint32_t>(fields.int32()) * 2);
    fields.int32(); // The version of its ACL.
    node.stat.ephemeralOwner = sessionIn(static_cast<std::uint64_t>(fields.int64()));
    node.stat.pzxid = fields.int64();
    node.stat.dataLength = static_cast<int>(length);
    node.stat.numChildren = 0;
}

} // namespace

bool readSnapshot(const QString& file, const std::stop_token& stop, const std::function<void(SavedNode&)>& visit,
                  const SessionVisitor& visitSession)
{
    try {
        JuteStream input(file.endsWith(".snappy") ? snappyJava(file) : plainOrGzip(file), stop);
        if (input.fixed(16).take(4) != "ZKSN")
            return false;
        readSessions(input, visitSession);
        skipAcls(input);
        for (SavedNode node;;) {
            const auto length = input.length();
            if (length > maxPathBytes)
                return false;
            node.path.clear();
            input.read(length, &node.path);
            // The root is saved with an empty path, and "/" ends the list.
            if (node.path == "/")
                break;
            if (node.path.empty())
                node.path.push_back('/');
            else if (!node.path.starts_with('/') || node.path.ends_with('/'))
                return false;
            readNode(input, node);
            visit(node);
        }
        const auto sum = input.checksum();
        return static_cast<uLong>(input.fixed(8).int64()) == sum;
    } catch (const zk::Malformed&) {
        return false;
    }
}

} // namespace lockscope::history
