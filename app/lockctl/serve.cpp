#include "commands.h"
#include "support/reading.h"
#include "support/status_report.h"
#include "support/terminal.h"
#include "support/web_server.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recorder.h"
#include "lockscope/monitor/metrics.h"
#include "lockscope/monitor/search.h"

#include <csignal>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using history::Recorder;

constexpr auto searchEvery = 10min;
constexpr auto searchEveryUntilFound = 1min;
constexpr auto longestRound = 15s;
constexpr std::size_t maxFoundRoots = 1000;

struct ServeArguments : ReadingArguments {
    Typed listen;
    std::vector<std::string> allowedHosts;
    Typed record;
    Typed recordSize;
    Typed recordAge;
    std::optional<int> maxPaths;
};

qint64 sizeOf(const std::string& typed)
{
    static const QRegularExpression form(R"(^(\d{1,12}(?:\.\d{1,6})?)\s*(?:([kmgt])(i?))?b?$)");
    const auto match = form.match(fromUtf8(typed).trimmed().toLower());
    const auto power = match.captured(2).isEmpty() ? 0 : QString("kmgt").indexOf(match.captured(2)) + 1;
    const auto bytes = match.captured(1).toDouble() * std::pow(match.captured(3).isEmpty() ? 1000 : 1024, power);
    if (bytes < history::Rotation::leastBytes || bytes > 1e15)
        refuseUsage(Text::tr("--record-size takes a size of 100kB or more, such as 500MB or 2GB."));
    return static_cast<qint64>(bytes);
}

std::shared_ptr<Recorder> recorderFor(const ServeArguments& arguments, const std::string& servers)
{
    if (!arguments.record) {
        if (arguments.recordSize || arguments.recordAge)
            refuseUsage(Text::tr("--record-size and --record-age need --record."));
        return nullptr;
    }
    history::Rotation limits;
    if (arguments.recordSize)
        limits.bytes = sizeOf(*arguments.recordSize);
    if (arguments.recordAge)
        limits.age = durationOf("--record-age", arguments.recordAge, {});
    if (limits.age < 10s)
        refuseUsage(Text::tr("--record-age must be 10s or more."));
    return std::make_shared<Recorder>(fromUtf8(*arguments.record), escapeForDisplay(servers), limits);
}

/// Keeps a monitor running, and what is served about it up to date.
class Service {
public:
    Service(const ServeArguments& arguments, const Target& target, std::stop_token stop)
        : m_arguments(arguments), m_adviceIfRefused(permissionAdvice(target.access)),
          m_options(optionsOf(arguments, target)), m_recorder(recorderFor(arguments, m_options.session.servers)),
          m_stop(std::move(stop)), m_metrics(arguments.maxPaths.value_or(monitor::Metrics::defaultMaxPaths)),
          m_roots(m_options.roots), m_hasRoots(!arguments.paths.empty() || !target.profile.roots.empty()),
          m_monitor(m_options)
    {
        m_monitor.setFocus({});
        m_monitor.lookUpConnections();
        if (!m_hasRoots)
            m_searcher = std::jthread([this](const std::stop_token& ending) { keepSearching(ending); });
    }

    /// Throws the Error of a server that has never let us in, because waiting does not mend that.
    void run()
    {
        do {
            m_roundBegan = std::chrono::steady_clock::now();
            if (m_searchWasRefused)
                throw Error(Cause::NotPermitted, m_adviceIfRefused.toStdString());
            const auto snapshot = current();
            m_metrics.follow(*snapshot, roots());
            reportState(*snapshot);
            if (m_recorder && m_wasUp)
                record();
        } while (pauseFor(m_wasUp ? 1000ms : 50ms, m_stop));
    }

    [[nodiscard]] WebServer::Answer metrics() const
    {
        // A root that the search found may go, and nobody asked for it.
        auto text = m_metrics.text(*current(), !m_searcher.joinable());
        if (m_recorder)
            text += monitor::gaugeText("lockscope_recording_up", "0 while the recording cannot be written.",
                                       m_recordingWorks && !isHeldUp());
        return {200, "text/plain; version=0.0.4; charset=utf-8", std::move(text)};
    }

    [[nodiscard]] WebServer::Answer locks() const
    {
        const auto snapshot = current();
        if (snapshot->link != Link::Live)
            return {503, "application/json", (toJsonLine({{"error", troubleOf(*snapshot)}}) + '\n').toStdString()};
        std::string json;
        StatusReport(*snapshot, locksToList(*snapshot, m_arguments, roots()), false)
            .writeJson([&](const QByteArray& piece) { json.append(piece.data(), piece.size()); });
        return {200, "application/json", std::move(json)};
    }

private:
    monitor::MonitorOptions optionsOf(const ServeArguments& arguments, const Target& target)
    {
        auto options = arguments.monitorOptions(target);
        options.keepsTimeline = false;
        options.backlog = 0;
        options.onHoldsEnded = [this](const std::string& lock, double holds) { m_metrics.count(lock, holds); };
        return options;
    }

    static QString troubleOf(const Snapshot& snapshot)
    {
        return snapshot.failure               ? escapeForDisplay(snapshot.failure->what())
               : snapshot.link == Link::Stale ? Text::tr("The connection is down.")
                                              : Text::tr("The locks have not been read yet.");
    }

    /// A disk that hangs under the recording holds up the monitor too.
    [[nodiscard]] bool isHeldUp() const
    {
        return std::chrono::steady_clock::now() - m_roundBegan.load() > longestRound;
    }

    /// The picture is not current until the first search has said where the locks are.
    [[nodiscard]] SnapshotPointer current() const
    {
        const bool isKnown = m_hasRoots && !isHeldUp();
        auto snapshot = m_monitor.snapshot();
        return isKnown || snapshot->link != Link::Live ? snapshot : std::make_shared<const Snapshot>();
    }

    [[nodiscard]] std::vector<std::string> roots() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_roots;
    }

    void reportState(const Snapshot& snapshot)
    {
        const bool isUp = snapshot.link == Link::Live;
        if (const auto& failure = snapshot.failure; failure && !m_wasUp && failure->cause() == Cause::NotPermitted)
            throw Error(*failure);
        if (isUp && !std::exchange(m_wasUp, true) && m_recorder)
            m_monitor.setJournal(m_recorder);
        const auto state = snapshot.isServerReadOnly ? readOnlyServerNote()
                           : isUp                    ? Text::tr("The picture is current.")
                           : snapshot.failure || snapshot.link == Link::Stale
                               ? troubleOf(snapshot) + ' ' + Text::tr("Still trying.")
                               : m_state;
        if (std::exchange(m_state, state) != state)
            remark(state);
        for (const auto& path : snapshot.missing)
            if (!m_searcher.joinable() && m_reportedMissing.insert(path).second)
                remark(
                    Text::tr("%1 does not exist. It is watched in case it appears.").arg(escapeForDisplay(path)));
    }

    void record()
    {
        if (const auto failure = m_recorder->failure();
            m_recordingWorks.exchange(failure.isEmpty()) != failure.isEmpty())
            remark(failure.isEmpty() ? Text::tr("Recording again.") : failure);
    }

    /// A lock that first appears after the start would otherwise never be watched.
    void keepSearching(const std::stop_token& ending)
    {
        const auto isLive = [](const Snapshot& snapshot) { return snapshot.link == Link::Live; };
        bool hasFoundAny = false;
        std::size_t unreadable = 0;
        for (Micros pause{}; pauseFor(pause, ending) && m_monitor.await(isLive, ending);) {
            try {
                const auto found =
                    monitor::searchForLocks(m_options.session, {.rules = m_options.rules, .stop = ending});
                if (!hasFoundAny && found.wasRefused()) {
                    m_searchWasRefused = true;
                    return;
                }
                // Paths that cannot be read may appear at any time, and their locks are then not watched.
                if (std::exchange(unreadable, found.unreadable.size()) < found.unreadable.size() || !m_hasRoots)
                    for (const auto& note : found.notes())
                        remark(note);
                const auto count = addRoots(found);
                m_monitor.await([&](const Snapshot& next) { return isLive(next) && next.roots == count; }, ending);
                m_hasRoots = true;
                pause = (hasFoundAny |= !found.sureRoots().empty()) ? searchEvery : searchEveryUntilFound;
            } catch (const std::runtime_error&) {
                pause = 5s;
            }
        }
    }

    /// Returns how many there are now.
    std::size_t addRoots(const monitor::SearchResult& found)
    {
        const std::scoped_lock lock(m_mutex);
        const auto count = m_roots.size();
        for (const auto& root : found.sureRoots()) {
            const auto covers = [&](const std::string& watched) { return zk::isAtOrBelow(root, watched); };
            if (m_roots.size() < maxFoundRoots && std::ranges::none_of(m_roots, covers)) {
                m_roots.push_back(root);
                remark(Text::tr("Watching %1.").arg(escapeForDisplay(root)));
            }
        }
        if (m_roots.size() > count)
            m_monitor.setRoots(m_roots);
        return m_roots.size();
    }

    const ServeArguments& m_arguments;
    const QString m_adviceIfRefused;
    const monitor::MonitorOptions m_options;
    const std::shared_ptr<Recorder> m_recorder;
    const std::stop_token m_stop;
    monitor::Metrics m_metrics;
    mutable std::mutex m_mutex;
    std::vector<std::string> m_roots; ///< Under the mutex.
    std::atomic<bool> m_hasRoots;
    std::atomic<bool> m_searchWasRefused = false;
    std::atomic<bool> m_recordingWorks = true;
    std::atomic<std::chrono::steady_clock::time_point> m_roundBegan = std::chrono::steady_clock::now();

    // Only `run` uses these.
    bool m_wasUp = false;
    QString m_state;
    std::set<std::string> m_reportedMissing;

    monitor::Monitor m_monitor;
    std::jthread m_searcher;
};

int serve(const ServeArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    std::signal(SIGPIPE, SIG_IGN);
    Service service(arguments, target, interruption.token());
    WebServer web(arguments.listen.value_or("9478"), arguments.allowedHosts);
    web.answer("/metrics", [&] { return service.metrics(); });
    web.answer("/locks", [&] { return service.locks(); });
    web.answer("/", [] { return WebServer::Answer{200, "text/plain", "Lockscope: /metrics and /locks\n"}; });
    say(fromUtf8(web.url()));
    web.start();
    service.run();
    return Done;
}

} // namespace

void addServe(CommandLine& commandLine)
{
    static ServeArguments arguments;
    auto options =
        commandLine.add("serve", Text::tr("Serve metrics for Prometheus, and keep a recording"),
                        "--server zk1,zk2,zk3 /jobs --record /var/lib/lockscope", [] { return serve(arguments); });
    arguments.addTo(options, ReadingArguments::Kind::Service);
    options.text("--listen", arguments.listen, Text::tr("Default 127.0.0.1:9478; port 0 picks a free one"),
                 "HOST:PORT");
    options.texts("--allow-host", arguments.allowedHosts, Text::tr("Also answer requests for this host name"));
    options.number("--max-paths", arguments.maxPaths, 1, 1'000'000,
                   Text::tr("With more locks than this, those without findings are summed by root; default 2000"));
    options.text("--record", arguments.record, Text::tr("Keep a rolling recording in this folder"), "DIR");
    options.text("--record-size", arguments.recordSize, Text::tr("The most that it may take; default 1GB"),
                 "SIZE");
    options.text("--record-age", arguments.recordAge, Text::tr("How long it is kept; default 7d"), "DURATION");
}

} // namespace lockscope::cli
