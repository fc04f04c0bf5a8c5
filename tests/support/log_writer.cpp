#include "support/log_writer.h"

#include "lockscope/zk/path.h"

#include <QDir>
#include <QtEndian>

#include <zlib.h>

namespace lockscope::testing {
namespace {

template <class Number>
QByteArray packed(Number value)
{
    QByteArray bytes(sizeof value, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray packedText(std::string_view bytes)
{
    return packed(static_cast<qint32>(bytes.size())).append(bytes.data(), std::ssize(bytes));
}

} // namespace

LogWriter::LogWriter(QString folder, Format format) : m_folder(std::move(folder)), m_format(format)
{
    QDir(m_folder).mkpath("version-2");
}

void LogWriter::append(zk::SessionId session, int clientsNumber, int type, const QByteArray& record)
{
    ++zxid;
    if (!m_file.isOpen()) {
        m_file.setFileName(m_folder + "/version-2/log." + QString::number(zxid, 16));
        if (!m_file.open(QIODevice::WriteOnly))
            throw std::runtime_error("Cannot write " + m_file.fileName().toStdString());
        m_file.write("ZKLG" + packed<qint32>(2) + packed<qint64>(0));
    }
    auto body = packed<quint64>(session) + packed<qint32>(clientsNumber) + packed<qint64>(zxid) +
                packed<qint64>(time) + packed<qint32>(type) + record;
    if (m_format == Format::New)
        body += packed<qint32>(2) + packed<qint64>(zxid * 7919);
    const auto checksum = adler32(1, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
    m_file.write(packed<quint64>(checksum) + packed(static_cast<qint32>(body.size())) + body + 'B');
    time += millisecondsPerEntry;
}

std::string LogWriter::create(zk::SessionId session, std::string path, const std::string& data, bool ephemeral)
{
    const std::string parent(zk::parentPath(path));
    if (!m_creates.contains(parent))
        create(session, parent, {}, false);
    const int number = m_creates[parent]++;
    if (path.ends_with('-') || path.ends_with('_'))
        path += QString::number(number).rightJustified(10, '0').toStdString();
    if (ephemeral)
        m_owners[path] = session;
    else
        m_creates[path] = 0;
    static const auto openToAll =
        packed<qint32>(1) + packed<qint32>(31) + packedText("world") + packedText("anyone");
    append(session, 1, m_format == Format::New ? 15 : 1,
           packedText(path) + packedText(data) + openToAll + char(ephemeral) + packed<qint32>(number + 1));
    return path;
}

void LogWriter::remove(zk::SessionId session, const std::string& path)
{
    m_owners.erase(path);
    m_creates.erase(path);
    append(session, 1, 2, packedText(path));
}

void LogWriter::setData(zk::SessionId session, const std::string& path, const std::string& data)
{
    append(session, 1, 5, packedText(path) + packedText(data) + packed(static_cast<qint32>(zxid)));
}

void LogWriter::openSession(zk::SessionId session, int timeoutMilliseconds)
{
    append(session, 0, -10, packed<qint32>(timeoutMilliseconds));
}

void LogWriter::endSession(zk::SessionId session, bool expired)
{
    QByteArray paths;
    const auto count = std::erase_if(m_owners, [&](const auto& entry) {
        if (entry.second == session)
            paths += packedText(entry.first);
        return entry.second == session;
    });
    append(session, expired ? 0 : 7, -11,
           m_format == Format::New ? packed(static_cast<qint32>(count)) + paths : QByteArray());
}

void LogWriter::failToRemove(zk::SessionId session, const std::string& path)
{
    append(session, 1, 14,
           packed<qint32>(2) + packed<qint32>(2) + packedText(packedText(path).toStdString()) +
               packed<qint32>(-1) + packedText(packed<qint32>(-110).toStdString()));
}

void LogWriter::roll(bool newLeader)
{
    // A server pads its logs with zeros.
    if (m_file.isOpen())
        m_file.write(QByteArray(4096, 0));
    m_file.close();
    if (newLeader)
        zxid = ((zxid >> 32) + 1) << 32;
}

QString LogWriter::close()
{
    roll();
    return m_folder;
}

} // namespace lockscope::testing
