#include "commands.h"
#include "support/reading.h"
#include "support/reports/problem_report.h"
#include "support/reports/status_report.h"
#include "support/terminal.h"
#include "support/web_server.h"

#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/monitor/serve/service.h"

#include <csignal>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using history::Recorder;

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
        refuse(Text::tr("--record-size takes a size of 100kB or more, such as 500MB or 2GB."));
    return static_cast<qint64>(bytes);
}

std::shared_ptr<Recorder> recorderFor(const ServeArguments& arguments, const std::string& servers)
{
    if (!arguments.record) {
        if (arguments.recordSize || arguments.recordAge)
            refuse(Text::tr("--record-size and --record-age need --record."));
        return nullptr;
    }
    history::Rotation limits;
    if (arguments.recordSize)
        limits.bytes = sizeOf(*arguments.recordSize);
    if (arguments.recordAge)
        limits.age = durationOf("--record-age", arguments.recordAge, {});
    if (limits.age < 10s)
        refuse(Text::tr("--record-age must be 10s or more."));
    return std::make_shared<Recorder>(fromUtf8(*arguments.record), escapeForDisplay(servers), limits);
}

monitor::ServiceOptions serviceOptionsOf(const ServeArguments& arguments, const Target& target)
{
    monitor::ServiceOptions options{.monitor = arguments.monitorOptionsOrAll(target),
                                    .adviceIfRefused = permissionAdvice(target.access),
                                    .report = remark};
    options.maxPaths = arguments.maxPaths.value_or(options.maxPaths);
    if (const auto recorder = recorderFor(arguments, target.access.session.servers)) {
        options.recording = recorder;
        options.recordingFailure = [recorder] { return recorder->failure(); };
    }
    return options;
}

WebServer::Answer locksOf(const monitor::Service& service, const ServeArguments& arguments)
{
    const auto snapshot = service.snapshot();
    if (snapshot->link != Link::Live) {
        QJsonArray problems;
        for (const auto& problem : snapshot->problems)
            if (problem.kind == Problem::Kind::Ensemble)
                problems.append(problemAsJson(problem, problemMessage(problem, *snapshot)));
        return {503, "application/json",
                (toJsonLine({{"error", monitor::whyNotCurrent(*snapshot)}, {"problems", problems}}) + '\n')
                    .toStdString()};
    }
    std::string json;
    StatusReport(*snapshot, locksToList(*snapshot, arguments, service.roots()), false)
        .writeJson([&](const QByteArray& piece) { json.append(piece.data(), piece.size()); });
    return {200, "application/json", std::move(json)};
}

int serve(const ServeArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    std::signal(SIGPIPE, SIG_IGN);
    monitor::Service service(serviceOptionsOf(arguments, target));
    WebServer web(arguments.listen.value_or("9478"), arguments.allowedHosts);
    web.answer("/metrics", [&] {
        return WebServer::Answer{200, "text/plain; version=0.0.4; charset=utf-8", service.metrics()};
    });
    web.answer("/locks", [&] { return locksOf(service, arguments); });
    web.answer("/", [] { return WebServer::Answer{200, "text/plain", "Lockscope: /metrics and /locks\n"}; });
    say(fromUtf8(web.url()));
    web.start();
    service.run(interruption.token());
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
