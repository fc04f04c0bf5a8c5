#pragma once

#include "lockscope/locks/locks.h"
#include "lockscope/sandbox/sandbox.h"
#include "lockscope/zk/blocking_session.h"

#include "support/peer.h"

#include <QByteArrayList>
#include <QString>

#include <deque>
#include <vector>

namespace lockscope::bench {

/// Each benchmark prints its own rows of a Markdown table.
void mutexRates(const sandbox::Sandbox& server);
void statusCost(const sandbox::Sandbox& server);
void windowCost(const sandbox::Sandbox& server);
void monitorLoad(const sandbox::Sandbox& server);
void scrapeCost(const sandbox::Sandbox& server);
void serveMemory(const sandbox::Sandbox& server);
void wholeEnsembleCost(const sandbox::Sandbox& server);
void companysNight();
void cleanCost(const sandbox::Sandbox& server);
void historyCost();
void recordingCost();
void listeningCost();
void tlsCost();
void timelinePanning();
void demoMemory(std::chrono::minutes duration);

/// These run in a process of their own, so that its time and memory are theirs alone.
int readBare(const std::string& servers, const std::string& root);
int watchInWindow(const std::string& servers, const std::string& root, bool quiet);

/// Curator mutexes with ten contenders each, which last as long as this does.
class Forest {
public:
    static constexpr int queueLength = 10;

    Forest(const sandbox::Sandbox& server, int locks);
    /// The holder leaves and a newcomer joins, which is two changes.
    void advance(const std::vector<int>& locks);
    [[nodiscard]] const std::string& root() const { return m_root; }

private:
    [[nodiscard]] zk::Request arrival(int lock);
    [[nodiscard]] std::string pathOf(int lock) const;

    std::string m_root;
    std::deque<zk::BlockingSession> m_sessions;
    std::vector<std::deque<std::string>> m_queues;
    int m_arrivals = 0;
};

/// Grants a second, with this many clients on one mutex.
double ourRate(const ClientOptions& options, int count, void (Lease::*release)());
double rateOf(testing::Peer& peer, const char* path, int count);
/// In milliseconds.
double timeOfStatus(const std::string& servers, const std::string& root, const QByteArrayList& flags);

struct Cost {
    double milliseconds;
    double megabytes;
};

/// Of a program, whose output is thrown away.
Cost costOf(const QByteArrayList& words);

double percentile(std::vector<double> values, double share);
/// "median (least–most)"
QString spread(const std::vector<double>& values, int decimals = 0);
void printRow(const QStringList& cells);
double millisecondsSince(zk::Clock::time_point start);
/// From /proc, such as VmRSS or VmHWM.
double megabytesOf(qint64 process, const char* field);
/// For how long a hypervisor has kept the cores from this machine since it started.
double stolenSeconds();
/// The usual number of runs, unless LOCKSCOPE_BENCH_RUNS asks for another.
inline int runs(int usual)
{
    const int asked = qEnvironmentVariableIntValue("LOCKSCOPE_BENCH_RUNS");
    return asked > 0 ? asked : usual;
}

} // namespace lockscope::bench
