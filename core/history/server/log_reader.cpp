#include "lockscope/history/server/log_reader.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/jute.h"
#include "lockscope/zk/opcode.h"

#include <QFileInfo>
#include <libdeflate.h>

namespace lockscope::history {
namespace {

using Cause = analysis::Step::Cause;
using Operation = Transaction::Operation;

constexpr qint64 fileHeaderBytes = 16;
constexpr qint64 frameBytes = 12; // A checksum and a length.
constexpr qint64 transactionHeaderBytes = 32;
constexpr char endOfEntry = 0x42;
constexpr qint64 bufferBytes = 1 << 20;
// A larger read would push the tree out of the processor's cache.
constexpr qint64 leastReadBytes = 32 << 10;
// The server's own limit is 1 MiB, and some installations raise it.
constexpr qint64 maxEntryBytes = 64 << 20;
// The search for the next good entry in a damaged file gives up after checksumming this much.
constexpr qint64 maxBytesSummedInVain = 256 << 20;

std::string_view pathIn(zk::JuteView& record)
{
    const auto path = record.bytes();
    if (!path.starts_with('/') || (path.size() > 1 && path.ends_with('/')) || path.find("//") != path.npos)
        throw zk::Malformed();
    return path;
}

Operation readCreate(zk::JuteView& record, bool mayBeEphemeral)
{
    Operation create{Operation::Kind::Create, pathIn(record)};
    create.data = record.bytes();
    for (auto acls = record.int32(); acls > 0; --acls) {
        record.int32();
        record.bytes();
        record.bytes();
    }
    create.isEphemeral = mayBeEphemeral && record.flag();
    // The oldest format ends here.
    create.count = record.left() >= 4 ? record.int32() : -1;
    return create;
}

/// False if the write was refused.
bool readOperation(std::int32_t type, zk::JuteView record, std::vector<Operation>& operations)
{
    switch (type) {
    case zk::CreateOpcode:
    case zk::Create2Opcode: operations.push_back(readCreate(record, true)); break;
    case zk::CreateContainerOpcode:
    case zk::CreateTtlOpcode: operations.push_back(readCreate(record, false)); break;
    case zk::DeleteOpcode:
    case zk::DeleteContainerOpcode: operations.push_back({Operation::Kind::Delete, pathIn(record)}); break;
    case zk::SetDataOpcode:
    case zk::ReconfigureOpcode:
        operations.push_back({Operation::Kind::SetData, pathIn(record), record.bytes(), false, record.int32()});
        break;
    case zk::SetAclOpcode:
    case zk::CheckOpcode: break;
    case zk::ErrorOpcode: return false;
    default: throw zk::Malformed();
    }
    return true;
}

void readSessionEnd(zk::JuteView record, std::vector<Operation>& operations)
{
    // The list can be switched off. What follows the header is then a digest, which does not read as a list.
    try {
        for (auto paths = record.int32(); paths > 0; --paths)
            operations.push_back({Operation::Kind::Delete, pathIn(record)});
    } catch (const zk::Malformed&) {
        operations.clear();
    }
}

void decode(std::string_view body, Transaction& transaction)
{
    zk::JuteView record(body);
    transaction.session = static_cast<zk::SessionId>(record.int64());
    const auto clientsNumber = record.int32();
    transaction.zxid = record.int64();
    transaction.time = zk::plausibleTime(record.int64());
    transaction.cause = Cause::Request;
    transaction.operations.clear();
    const auto type = record.int32();
    transaction.sessionTimeout = 0;
    if (type == zk::CreateSessionOpcode) {
        transaction.sessionTimeout = record.int32();
    } else if (type == zk::CloseOpcode) {
        // Most clients number their requests from 1, so 0 suggests that the server ended the session.
        transaction.cause = clientsNumber == 0 ? Cause::SessionExpired : Cause::SessionClosed;
        if (record.left() > 0)
            readSessionEnd(record, transaction.operations);
    } else if (type == zk::MultiOpcode) {
        bool succeeded = true;
        for (auto parts = record.int32(); parts > 0 && succeeded; --parts) {
            const auto partType = record.int32();
            succeeded = readOperation(partType, zk::JuteView(record.bytes()), transaction.operations);
        }
        if (!succeeded)
            transaction.operations.clear();
    } else {
        readOperation(type, record, transaction.operations);
    }
}

} // namespace

bool isNextAfter(zk::Zxid previous, zk::Zxid next)
{
    return next - 1 == previous || (epochOf(next) > epochOf(previous) && static_cast<std::uint32_t>(next) <= 1);
}

LogReader::LogReader(const std::map<zk::Zxid, QString>& files, Position start)
    : m_files(files.begin(), files.end()), m_next(start)
{
}

double LogReader::progress() const
{
    // A log is padded with zeros, so the share of one file is only a guess.
    const double share = m_file.isOpen() ? static_cast<double>(m_next.offset) / (m_file.size() + 1.0) : 0;
    return (static_cast<double>(m_next.file) + share) /
           static_cast<double>(std::max<std::size_t>(m_files.size(), 1));
}

void LogReader::noteDamage(const QString& what)
{
    if (m_damage.isEmpty())
        m_damage = what.arg(escapeForDisplay(QFileInfo(m_file).fileName().toStdString()));
}

bool LogReader::openNextFile()
{
    for (; m_next.file < m_files.size(); ++m_next.file, m_next.offset = 0) {
        m_file.close();
        m_file.setFileName(m_files[m_next.file].second);
        m_buffer.clear();
        m_bytesSummedInVain = 0;
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            noteDamage(Text::tr("%1 cannot be read:") + ' ' + m_file.errorString() + '.');
            continue;
        }
        // A file whose header is damaged may still have good entries.
        m_next.offset = std::max(m_next.offset, fileHeaderBytes);
        return true;
    }
    return false;
}

void LogReader::leaveFile()
{
    m_file.close();
    m_next = {m_next.file + 1, 0, m_next.lastZxid};
}

/// An entry that jumps past the start of a later log is from another history. Taking it would hide that log.
bool LogReader::isStray(zk::Zxid zxid) const
{
    if (zxid - 1 <= m_next.lastZxid)
        return false;
    return std::any_of(m_files.begin() + static_cast<std::ptrdiff_t>(m_next.file) + 1, m_files.end(),
                       [&](const auto& later) { return later.first > m_next.lastZxid && later.first < zxid; });
}

// The file is read and not mapped, because a running server may truncate it.
std::string_view LogReader::view(qint64 offset, qint64 size)
{
    if (offset < m_bufferOffset || offset + size > m_bufferOffset + std::ssize(m_buffer)) {
        m_bufferOffset = offset;
        m_buffer.resize(static_cast<std::size_t>(
            std::clamp<qint64>(m_file.size() - offset, 0, std::max(2 * size, leastReadBytes))));
        const auto count = m_file.seek(offset) ? m_file.read(m_buffer.data(), std::ssize(m_buffer)) : 0;
        m_buffer.resize(static_cast<std::size_t>(std::max<qint64>(count, 0)));
    }
    return std::string_view(m_buffer).substr(static_cast<std::size_t>(offset - m_bufferOffset),
                                             static_cast<std::size_t>(size));
}

std::optional<std::string_view> LogReader::entryAt(qint64 offset, qint64 maxLength)
{
    zk::JuteView frame(view(offset, frameBytes));
    if (frame.left() < frameBytes)
        return {};
    const auto checksum = static_cast<std::uint64_t>(frame.int64());
    const qint64 length = frame.int32();
    if (checksum >> 32 != 0 || length < transactionHeaderBytes || length > maxLength)
        return {};
    // The checksum is worked out in pieces, so that no memory is taken for a length that is wrong.
    std::uint32_t sum = 1;
    for (qint64 done = 0; done < length; done += bufferBytes) {
        const auto piece = view(offset + frameBytes + done, std::min(bufferBytes, length - done));
        sum = libdeflate_adler32(sum, piece.data(), piece.size());
    }
    if (sum != checksum) {
        m_bytesSummedInVain += std::max(length, bufferBytes / 16);
        return {};
    }
    const auto body = view(offset + frameBytes, length + 1);
    if (std::ssize(body) <= length || body.back() != endOfEntry)
        return {};
    return body.substr(0, body.size() - 1);
}

bool LogReader::isAtEndOfFile()
{
    const auto rest = view(m_next.offset, bufferBytes / 2);
    return rest.find_first_not_of('\0') == rest.npos;
}

void LogReader::skipDamage()
{
    noteDamage(Text::tr("%1 is damaged or cut off at byte %2.").replace("%2", QString::number(m_next.offset)));
    for (++m_next.offset; view(m_next.offset, frameBytes).size() == frameBytes; ++m_next.offset) {
        if (m_bytesSummedInVain > maxBytesSummedInVain)
            break;
        const auto frame = view(m_next.offset, frameBytes);
        if (frame.find_first_not_of('\0') == frame.npos) {
            const auto zeros = view(m_next.offset, bufferBytes / 2);
            // A frame begins with four zeros, and its checksum may begin with more.
            m_next.offset += static_cast<qint64>(std::min(zeros.find_first_not_of('\0'), zeros.size())) - 9;
        } else if (entryAt(m_next.offset, bufferBytes)) {
            return;
        }
    }
    m_next.offset = std::max(m_next.offset, m_file.size());
}

bool LogReader::next(Transaction& transaction)
{
    m_damage.clear();
    while (m_file.isOpen() || openNextFile()) {
        const auto start = m_next;
        auto body = entryAt(m_next.offset, maxEntryBytes);
        if (!body && isAtEndOfFile()) {
            leaveFile();
            continue;
        }
        // A running server may have written the entry between those two looks.
        if (!body)
            body = entryAt(m_next.offset, maxEntryBytes);
        if (!body) {
            skipDamage();
            continue;
        }
        m_next.offset += frameBytes + std::ssize(*body) + 1;
        try {
            decode(*body, transaction);
        } catch (const zk::Malformed&) {
            noteDamage(Text::tr("%1 has an entry of a kind that is not known."));
            continue;
        }
        if (transaction.zxid <= m_next.lastZxid)
            continue;
        if (isStray(transaction.zxid)) {
            m_strays << escapeForDisplay(QFileInfo(m_file).fileName().toStdString());
            leaveFile();
            continue;
        }
        m_next.lastZxid = transaction.zxid;
        m_lastEntry = start;
        return true;
    }
    return false;
}

} // namespace lockscope::history
