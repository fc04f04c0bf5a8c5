#pragma once

#include "lockscope/base/times.h"
#include "support/peer.h"
#include "support/web.h"

#include <QJsonArray>
#include <set>

namespace lockscope::testing {

/// A company's night: three default servers, kazoo and Curator clients with many threads to a session, and
/// `lockctl serve` with no path, which a real Prometheus scrapes with the shipped rules. Its calls throw if
/// something never happens.
class Night {
public:
    struct Scale {
        int hostsOfEachLibrary;
        std::chrono::seconds threshold;
        std::chrono::seconds scrapeInterval;
    };
    enum class Trouble : std::uint8_t { HungHost, Deadlock, StarvedWriter, StalledLeader };
    static constexpr int locksOfHungHost = 27;
    static constexpr int blockedByHungHost = 7;

    /// Returns when all clients work.
    explicit Night(Scale scale);
    ~Night();

    /// Waits for that long, and notes every problem and finding meanwhile.
    void pass(Micros duration);
    /// The same, until the condition holds. Returns how long that took.
    Micros passUntil(const std::function<bool()>& condition);
    void killLeader();
    void begin(Trouble trouble);
    /// Returns how long it took from the remedy until that problem had ended.
    Micros mend(Trouble trouble);

    /// As of the last look.
    [[nodiscard]] const QJsonArray& problems() const { return m_problems; }
    /// "KIND OWNER" for each that has been seen, sorted.
    [[nodiscard]] QStringList problemsSeen() const { return {m_problemsSeen.begin(), m_problemsSeen.end()}; }
    [[nodiscard]] QStringList findingsSeen() const { return {m_findingsSeen.begin(), m_findingsSeen.end()}; }
    /// "KIND OWNER" for each page that has fired, sorted.
    [[nodiscard]] QStringList pages() const;
    [[nodiscard]] qsizetype series() const;
    /// The same as `problemsSeen`, from the leader's files, with a repeat for each time that a problem began.
    [[nodiscard]] QStringList problemsInFiles() const;

private:
    void look();
    void startClients();
    void startPrometheus();
    [[nodiscard]] QStringList readingOptions() const;

    const Scale m_scale;
    sandbox::Sandbox m_ensemble{{.nodes = 3, .defaultSettings = true}};
    const QString m_rules;
    std::unique_ptr<Peer> m_kazoo;
    std::unique_ptr<Peer> m_curator;
    std::unique_ptr<Service> m_service;
    std::unique_ptr<ChildProcess> m_prometheus;
    QByteArray m_prometheusUrl;
    int m_stalled = -1;
    QJsonArray m_problems;
    std::set<QString> m_problemsSeen;
    std::set<QString> m_findingsSeen;
};

} // namespace lockscope::testing
