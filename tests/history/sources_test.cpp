#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/source.h"
#include "support/watching.h"

#include <deque>
#include <random>

using namespace lockscope;
using namespace lockscope::analysis;
using namespace lockscope::testing;

namespace {

/// Clients that join and leave locks of several layouts at random, one edit at a time.
class RandomClients {
public:
    RandomClients(std::string root, unsigned seed) : m_root(std::move(root)), m_random(seed)
    {
        for (const auto* folder : {"/mutex", "/rw", "/shared", "/named", "/locks", "/sem/locks", "/sem/leases"})
            create(m_root + folder);
        while (m_sessions.size() < 4)
            m_sessions.push_back(std::make_unique<zk::BlockingSession>(direct()));
    }

    void edit()
    {
        const auto choice = m_random() % 20;
        if (choice < 5)
            moveSemaphoreOn();
        else if (m_random() % 24 >= m_nodes.size())
            join();
        else
            leave(m_nodes.begin() + static_cast<std::ptrdiff_t>(m_random() % m_nodes.size()));
    }

    [[nodiscard]] std::size_t nodes() const { return m_nodes.size() + m_gates.size() + m_leases.size(); }

private:
    struct Owned {
        std::size_t client;
        std::string path;
    };

    Owned add(std::size_t client, const std::string& name)
    {
        const auto mode = name.ends_with('!') ? zk::CreateMode::Ephemeral : zk::CreateMode::EphemeralSequential;
        return {client, create(m_root + name, "client-" + std::to_string(client), mode, *m_sessions[client])};
    }

    std::string uuid()
    {
        return QString::asprintf("_c_%08x-0000-4000-8000-000000000000-", ++m_names).toStdString();
    }

    void join()
    {
        const std::array<std::string, 8> names{"/mutex/" + uuid() + "lock-",
                                               "/mutex/" + QString::asprintf("%032x", ++m_names).toStdString() +
                                                   "__lock__",
                                               "/rw/" + uuid() + "__READ__",
                                               "/rw/" + uuid() + "__WRIT__",
                                               "/shared/h-R-",
                                               "/shared/h-W-",
                                               m_random() % 2 ? "/named/order_lock_" : "/named/stock_lock_",
                                               "/locks/key" + std::to_string(++m_names) + '!'};
        const auto client = m_random() % m_sessions.size();
        m_nodes.push_back(add(client, names[m_random() % names.size()]));
    }

    void leave(const std::deque<Owned>::iterator& node)
    {
        remove(*node);
        m_nodes.erase(node);
    }

    void remove(const Owned& node) { m_sessions[node.client]->call(zk::Request::remove(node.path)); }

    /// Curator's steps, with two permits.
    void moveSemaphoreOn()
    {
        if (m_gates.empty() || m_random() % 4 == 0) {
            m_gates.push_back(add(m_random() % m_sessions.size(), "/sem/locks/" + uuid() + "lock-"));
        } else if (!m_firstHasLease) {
            m_leases.push_back(add(m_gates.front().client, "/sem/leases/" + uuid() + "lease-"));
            m_firstHasLease = true;
        } else {
            m_firstHasLease = m_leases.size() > 2;
            auto& from = m_firstHasLease ? m_leases : m_gates;
            remove(from.front());
            from.pop_front();
        }
    }

    const std::string m_root;
    std::mt19937 m_random;
    std::vector<std::unique_ptr<zk::BlockingSession>> m_sessions;
    std::deque<Owned> m_nodes;
    std::deque<Owned> m_gates;
    std::deque<Owned> m_leases;
    bool m_firstHasLease = false;
    unsigned m_names = 0;
};

} // namespace

/// The same edits must mean the same, whether they are seen live, in a recording or in a server's log.
class SourcesTest : public QObject {
    Q_OBJECT

    static void addEvent(QStringList& events, const LockChange& change)
    {
        events << QStringList{text(change.lock),
                              change.id(),
                              text(change.contender.node->name()),
                              text(change.contender.owner),
                              change.contender.modeText(),
                              QString::number(change.key)}
                      .join(' ');
    }

    /// Who holds and waits, how many turns there were, and all that is wrong with that if nothing moves for a
    /// while.
    static QStringList describe(Snapshot snapshot)
    {
        snapshot.takenAt += 10min;
        snapshot.link = Link::Recorded;
        assess(snapshot, defaultLongHold);
        auto lines = linesOf(snapshot);
        for (const auto& finding : snapshot.findings)
            lines << text(finding.lock->path) + ' ' + findingId(finding.kind);
        for (const auto& lock : snapshot.locks)
            if (!lock->contenders.empty())
                lines << text(lock->path) + " has had turns: " + QString::number(lock->trend.turns());
        lines.sort();
        return lines;
    }

    static std::size_t nodesIn(const Snapshot& snapshot)
    {
        std::size_t nodes = 0;
        for (const auto& lock : snapshot.locks)
            nodes += lock->contenders.size() + lock->gateNodes.size();
        return nodes;
    }

private Q_SLOTS:
    void giveTheSameTurnsAndFindings_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 3; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void giveTheSameTurnsAndFindings()
    {
        QFETCH(unsigned, seed);
        const auto root = freshPath();
        const auto recording = scratchFile(QString("seed-%1.lockrec").arg(seed));
        RandomClients clients(root, seed);
        QStringList liveEvents;
        std::vector<std::pair<Time, QStringList>> moments;
        {
            monitor::Monitor monitor({.session = direct(), .roots = {root}});
            awaitLive(monitor);
            monitor.setJournal(std::make_shared<history::Recorder>(recording, "a test"));
            for (int edit = 1; edit <= 120; ++edit) {
                clients.edit();
                const auto seen =
                    awaitLive(monitor, [&](const Snapshot& next) { return nodesIn(next) == clients.nodes(); });
                if (edit % 20 != 0)
                    continue;
                // The log counts in milliseconds, so the moment is kept well apart from the edits.
                const auto moment = now() + 20ms;
                moments.emplace_back(moment, describe(*seen));
                EVENTUALLY(now() > moment + 20ms);
            }
            for (const auto& change : monitor.takeChanges())
                addEvent(liveEvents, change);
        }
        QVERIFY(liveEvents.size() > 100);

        for (const auto& source : {recording, server()->dataFolder(0)}) {
            QStringList events;
            history::Playback whole(
                {.roots = {root}, .listener = {[&](const LockChange& change) { addEvent(events, change); }}});
            play({source}, whole);
            QCOMPARE(events, liveEvents);
            for (const auto& moment : moments) {
                history::Playback part({.roots = {root}, .until = moment.first});
                play({source}, part);
                QCOMPARE(describe(part.picture(moment.first)), moment.second);
            }
        }
    }
};

LOCKSCOPE_SUITE(SourcesTest)
#include "sources_test.moc"
