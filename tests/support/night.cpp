#include "support/night.h"

#include "lockscope/base/descriptor.h"
#include "lockscope/base/times.h"
#include "support/past.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace lockscope::testing {
namespace {

QString summaryOf(const QJsonObject& problem)
{
    return (problem["kind"].toString() + ' ' + problem["owner"].toString()).trimmed();
}

void ask(Peer& peer, const QString& name, const QString& command, const QString& answer)
{
    peer.send(name + ' ' + command);
    peer.expect(name + ' ' + answer);
}

} // namespace

Night::Night(Scale scale)
    : m_scale(scale),
      m_rules(scratchFile("night-rules.json",
                          R"({"version": 2, "rules": [{"path": "/jobs/nightly", "threshold": "2h"}]})")),
      m_kazoo(Peer::kazoo(m_ensemble.connectString())), m_curator(Peer::curator(m_ensemble.connectString()))
{
    startClients();
    m_service = std::make_unique<Service>(readingOptions(), m_ensemble.connectString());
    passUntil([this] { return m_service->value("lockscope_up") == 1; });
    startPrometheus();
}

Night::~Night()
{
    if (m_stalled >= 0)
        m_ensemble.stall(m_stalled, false);
}

QStringList Night::readingOptions() const
{
    return {"--long-hold", QString("%1s").arg(m_scale.threshold.count()), "--rules", m_rules};
}

void Night::startClients()
{
    for (int host = 1; host <= m_scale.hostsOfEachLibrary; ++host) {
        const auto web = QString("web-%1").arg(host);
        for (const auto* work : {"3 mutex /locks/accounts/% 20 200", "3 mutex /hot/ledger 15 30",
                                 "2 read /catalogue 250 10", "1 mutex /locks/orders/%,/locks/stock/% 10 200"})
            ask(*m_kazoo, web, QString("work ") + work, "working");
        ask(*m_kazoo, web, "register /services/web/instance-", "registered");
        ask(*m_kazoo, web, "hold mutex /db/primary", "started");
        const auto api = QString("api-%1").arg(host);
        for (const auto* work :
             {"3 mutex /locks/users/user-% 20 200", "3 mutex /hot/invoices 15 30", "1 semaphore /pool 20 200"})
            ask(*m_curator, api, QString("work ") + work, "working");
        m_curator->send(api + " acquire latch /scheduler/leader");
    }
    ask(*m_kazoo, "nightly", "acquire mutex /jobs/nightly", "holding");
    ask(*m_kazoo, "backup", "hold mutex /jobs/nightly", "started");

    Client client(ClientOptions{m_ensemble.connectString()});
    Lock(client, {Recipe::Exclusive, "/exclusive_lock"}).acquire().release();
    Lock(client, {Recipe::Shared, "/shared_lock"}).acquire().release();
}

void Night::startPrometheus()
{
    const auto rules = QDir::cleanPath(testFile("../resources/alerts/lockscope.rules.yml"));
    const auto settings = QString("global: {scrape_interval: %1s, evaluation_interval: %1s}\nrule_files: ['%2']\n"
                                  "scrape_configs: [{job_name: lockscope, static_configs: [{targets: ['%3']}]}]\n")
                              .arg(m_scale.scrapeInterval.count())
                              .arg(rules, QUrl(m_service->url).authority());
    const auto address = QString("127.0.0.1:%1").arg(portOf(listenOnLoopback()));
    m_prometheusUrl = "http://" + address.toUtf8();
    m_prometheus = std::make_unique<ChildProcess>(
        R"("$@" & read -r _; kill $!)",
        QStringList{"prometheus", "--config.file=" + scratchFile("prometheus.yml", settings.toUtf8()),
                    "--web.listen-address=" + address, "--storage.tsdb.path=" + scratchFile("prometheus-data")},
        scratchFile("prometheus.log"));
    passUntil([this] {
        return fetchPage(m_prometheusUrl, "/api/v1/query?query=lockscope_up").body.contains("lockscope_up");
    });
}

void Night::look()
{
    const auto answer = QJsonDocument::fromJson(fetchPage(m_service->url, "/locks").body).object();
    m_problems = answer["problems"].toArray();
    for (const auto& problem : std::as_const(m_problems))
        m_problemsSeen.insert(summaryOf(problem.toObject()));
    for (const auto& lock : answer["locks"].toArray())
        for (const auto& finding : lock.toObject()["findings"].toArray())
            m_findingsSeen.insert(lock.toObject()["path"].toString() + ' ' +
                                  finding.toObject()["kind"].toString());
}

Micros Night::passUntil(const std::function<bool()>& condition)
{
    const auto start = now();
    for (look(); !condition(); look()) {
        if (now() - start > 1min + 3 * m_scale.threshold)
            throw std::runtime_error(QString("The night never went on. Problems so far: %1. Pages: %2. Now: %3")
                                         .arg(problemsSeen().join(", "), pages().join(", "),
                                              QJsonDocument(m_problems).toJson(QJsonDocument::Compact))
                                         .toStdString());
        QTest::qWait(250);
    }
    return now() - start;
}

void Night::pass(Micros duration)
{
    const auto end = now() + duration;
    for (look(); now() < end; look())
        QTest::qWait(250);
}

void Night::killLeader()
{
    const int leader = m_ensemble.find(sandbox::Role::Leader);
    m_ensemble.kill(leader);
    m_ensemble.restart(leader);
    m_ensemble.awaitServing();
}

void Night::begin(Trouble trouble)
{
    switch (trouble) {
    case Trouble::HungHost:
        // One of its victims has taken a lock of its own first, and so is the first to pass the threshold.
        ask(*m_kazoo, "report-1", "acquire mutex /jobs/report", "holding");
        ask(*m_kazoo, "batch-7", "register /services/web/instance-", "registered");
        for (int lock = 0; lock < locksOfHungHost; ++lock)
            m_kazoo->send(QString("batch-7 hold mutex /locks/accounts/%1").arg(1000 + lock));
        for (int lock = 0; lock < locksOfHungHost; ++lock)
            m_kazoo->expect("batch-7 has");
        m_kazoo->send("report-1 acquire mutex /locks/accounts/1000");
        ask(*m_kazoo, "report-2", "work 1 mutex /jobs/report 10 100", "working");
        ask(*m_kazoo, "teller", "work 5 mutex /locks/accounts/1001 10 100", "working");
        break;
    case Trouble::Deadlock:
        ask(*m_kazoo, "etl-1", "acquire mutex /tables/a", "holding");
        ask(*m_kazoo, "etl-2", "acquire mutex /tables/b", "holding");
        m_kazoo->send("etl-1 acquire mutex /tables/b");
        ask(*m_kazoo, "etl-2", "hold mutex /tables/a", "started");
        break;
    case Trouble::StarvedWriter:
        // Its holds always overlap, so the writer cannot get in however slow the machine is.
        ask(*m_kazoo, "slow-reader", "relay read /prices 1500", "holding");
        ask(*m_kazoo, "importer", "pester write /prices", "started");
        break;
    case Trouble::StalledLeader:
        m_stalled = m_ensemble.find(sandbox::Role::Leader);
        m_ensemble.stall(m_stalled, true);
        break;
    }
}

Micros Night::mend(Trouble trouble)
{
    QString kind;
    switch (trouble) {
    case Trouble::HungHost:
        kind = "stuck-holder";
        ask(*m_kazoo, "batch-7", "quit", "gone");
        break;
    case Trouble::Deadlock:
        kind = "deadlock";
        ask(*m_kazoo, "etl-2", "quit", "gone");
        break;
    case Trouble::StarvedWriter:
        kind = "starved";
        ask(*m_kazoo, "slow-reader", "rest", "rested");
        break;
    case Trouble::StalledLeader:
        kind = "ensemble";
        m_ensemble.stall(std::exchange(m_stalled, -1), false);
        break;
    }
    const auto hasKind = [&](const QJsonValue& problem) { return problem["kind"] == kind; };
    const auto endedAfter =
        passUntil([&] { return std::none_of(m_problems.constBegin(), m_problems.constEnd(), hasKind); });
    // A victim that has got its lock at last has its work still to do.
    if (trouble == Trouble::HungHost || trouble == Trouble::Deadlock) {
        pass(m_scale.threshold / 4);
        ask(*m_kazoo, trouble == Trouble::HungHost ? "report-1" : "etl-1", "quit", "gone");
    }
    m_ensemble.awaitServing();
    return endedAfter;
}

QStringList Night::pages() const
{
    const QByteArray query = R"(max_over_time(ALERTS{alertstate="firing",severity="page"}[1d]))";
    const auto answer = QJsonDocument::fromJson(
        fetchPage(m_prometheusUrl, "/api/v1/query?query=" + query.toPercentEncoding()).body);
    QStringList pages;
    for (const auto& alert : answer["data"]["result"].toArray()) {
        const auto labels = alert.toObject()["metric"].toObject();
        pages << (labels.contains("kind") ? summaryOf(labels) : labels["alertname"].toString());
    }
    pages.sort();
    return pages;
}

qsizetype Night::series() const
{
    return QJsonDocument::fromJson(
               fetchPage(m_prometheusUrl, "/api/v1/series?match[]=" +
                                              QByteArray(R"({__name__=~"lockscope_.*"})").toPercentEncoding())
                   .body)["data"]
        .toArray()
        .size();
}

QStringList Night::problemsInFiles() const
{
    const auto files = copyOfServerFiles(m_ensemble.dataFolder(m_ensemble.find(sandbox::Role::Leader)));
    QStringList problems;
    for (const auto& problem :
         Lockctl(QStringList{"history", files, "--json"} + readingOptions()).json()["problems"].toArray())
        problems << summaryOf(problem.toObject());
    problems.sort();
    return problems;
}

} // namespace lockscope::testing
