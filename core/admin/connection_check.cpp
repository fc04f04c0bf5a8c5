#include "lockscope/admin/connection_check.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/blocking_session.h"
#include "lockscope/zk/transport/dial.h"

namespace lockscope::admin {
namespace {

/// Each step counts as failed until the next one begins.
void begin(ConnectionCheck& test, const QString& step)
{
    if (!test.failedStep.isEmpty() && test.failedStep != step)
        test.passed << test.failedStep;
    test.failedStep = step;
}

/// After a success, the last step is still the failed one, and the detail is empty.
ConnectionCheck dialOne(const zk::Endpoint& server, const zk::SessionOptions& session, const std::stop_token& stop)
{
    const std::array titles{Text::tr("SSH"), Text::tr("Name"), Text::tr("Port"), Text::tr("TLS")};
    ConnectionCheck test;
    try {
        if (session.ssh)
            begin(test, titles[0]);
        zk::prepareTransport(session, stop);
        zk::Waiter waiter(stop);
        waiter.setDeadline(zk::Clock::now() + session.connectTimeout);
        zk::dial(server, session, waiter,
                 [&](zk::DialStep step) { begin(test, titles.at(static_cast<std::size_t>(step))); });
    } catch (const Error& error) {
        test.detail = escapeForDisplay(server.text() + ": " + error.what(), 400);
    }
    return test;
}

void logInAndRead(ConnectionCheck& test, const zk::SessionOptions& options, const std::vector<std::string>& paths,
                  const std::stop_token& stop)
{
    begin(test, Text::tr("Login"));
    zk::BlockingSession session(options.forReading(), stop);
    begin(test, Text::tr("Permission to read"));
    for (const auto& path : paths.empty() ? std::vector<std::string>{"/"} : paths) {
        if (session.call(zk::Request::getChildren(path)).code != zk::Code::NoAuth)
            continue;
        // The server accepts any digest password, and a wrong one simply has no permissions.
        const auto message = options.digest.empty() ? Text::tr("The server refuses permission to read %1.")
                                                    : Text::tr("The server refuses permission to read %1. The "
                                                               "password is wrong, or this user has no access.");
        throw Error(Cause::NotPermitted, message.arg(fromUtf8(path)).toStdString());
    }
    begin(test, {});
}

} // namespace

ConnectionCheck checkConnection(zk::SessionOptions session, const std::vector<std::string>& paths,
                                const std::stop_token& stop)
{
    session.retry.retries = 0;
    std::optional<ConnectionCheck> best;
    QStringList failures;
    for (const auto& server : zk::ConnectString::parse(session.servers).endpoints) {
        const auto test = dialOne(server, session, stop);
        if (!test.detail.isEmpty())
            failures << test.detail;
        const auto progress = [](const ConnectionCheck& one) {
            return std::pair(one.detail.isEmpty(), one.passed.size());
        };
        if (!best || progress(test) > progress(*best))
            best = test;
    }
    if (!best->detail.isEmpty())
        return *best;
    try {
        logInAndRead(*best, session, paths, stop);
        best->detail = failures.join('\n');
    } catch (const Error& error) {
        best->detail = escapeForDisplay(error.what(), 400);
    }
    return *best;
}

} // namespace lockscope::admin
