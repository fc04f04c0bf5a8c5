#include "bench/bench.h"
#include "lockscope/locks/owner_record.h"
#include "support/testing.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

#include <cstdio>
#include <unistd.h>

namespace lockscope::bench {

Forest::Forest(const sandbox::Sandbox& server, int locks) : m_queues(static_cast<std::size_t>(locks))
{
    static int forests = 0;
    m_root = "/forest-" + std::to_string(++forests);
    // A session's nodes go in one transaction when it ends, so no session gets too many.
    while (m_sessions.size() < 50)
        m_sessions.emplace_back(zk::SessionOptions{server.connectString(), std::chrono::minutes(2)});
    std::vector requests{zk::Request::create(m_root)};
    for (int lock = 0; lock < locks; ++lock)
        requests.push_back(zk::Request::create(pathOf(lock)));
    m_sessions.front().callAll(std::exchange(requests, {}));
    for (int place = 0; place < queueLength; ++place) {
        for (int share = 0; share < 5; ++share) {
            for (int lock = share; lock < locks; lock += 5)
                requests.push_back(arrival(lock));
            auto lock = static_cast<std::size_t>(share);
            for (auto& reply :
                 m_sessions[static_cast<std::size_t>(place * 5 + share)].callAll(std::exchange(requests, {})))
                m_queues[std::exchange(lock, lock + 5)].push_back(std::move(reply.path));
        }
    }
}

std::string Forest::pathOf(int lock) const
{
    return m_root + "/job-" + std::to_string(lock);
}

zk::Request Forest::arrival(int lock)
{
    const auto id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    const OwnerRecord owner{id, "worker-" + std::to_string(m_arrivals % 500), 4711, std::to_string(m_arrivals)};
    ++m_arrivals;
    return zk::Request::create(pathOf(lock) + "/_c_" + id + "-lock-", owner.encode(),
                               zk::CreateMode::EphemeralSequential);
}

void Forest::advance(const std::vector<int>& locks)
{
    std::vector<zk::Request> requests;
    for (const int lock : locks) {
        auto& queue = m_queues[static_cast<std::size_t>(lock)];
        requests.insert(requests.end(), {zk::Request::remove(queue.front()), arrival(lock)});
        queue.pop_front();
    }
    const auto replies =
        m_sessions[static_cast<std::size_t>(m_arrivals / 5) % m_sessions.size()].callAll(std::move(requests));
    for (std::size_t i = 0; i < locks.size(); ++i)
        m_queues[static_cast<std::size_t>(locks[i])].push_back(replies[2 * i + 1].path);
}

Cost costOf(const QByteArrayList& words)
{
    // A child's peak memory starts at its parent's, so the small GNU time is the parent instead of us.
    const auto report = testing::scratchFile("peak-kilobytes");
    QStringList arguments{"--format=%M", "--output=" + report};
    for (const auto& word : words)
        arguments << QString::fromUtf8(word);
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    const auto start = zk::Clock::now();
    process.start("time", arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error("Failed: " + words.join(' ').toStdString());
    return {millisecondsSince(start), testing::contentOf(report).trimmed().toDouble() * 1024 / 1e6};
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1))));
}

QString spread(const std::vector<double>& values, int decimals)
{
    const auto at = [&](double share) { return QString::number(percentile(values, share), 'f', decimals); };
    return QString("%1 (%2–%3)").arg(at(0.5), at(0), at(1));
}

void printRow(const QStringList& cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

double millisecondsSince(zk::Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(zk::Clock::now() - start).count();
}

double megabytesOf(qint64 process, const char* field)
{
    QFile status(QString("/proc/%1/status").arg(process));
    status.open(QIODevice::ReadOnly);
    return QRegularExpression(QString(field) + ":\\s+(\\d+)").match(status.readAll()).captured(1).toDouble() *
           1024 / 1e6;
}

double stolenSeconds()
{
    QFile totals("/proc/stat");
    totals.open(QIODevice::ReadOnly);
    return totals.readLine().simplified().split(' ').value(8).toDouble() /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

} // namespace lockscope::bench
