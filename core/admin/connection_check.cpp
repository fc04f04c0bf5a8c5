#include "lockscope/admin/connection_check.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/blocking_session.h"
#include "lockscope/zk/transport/dial.h"

namespace lockscope::admin {
namespace {

/// Each step counts as failed until the next one begins.
void beginStep(ConnectionCheck& check, const QString& step)
{
    if (!check.failedStep.isEmpty() && check.failedStep != step)
        check.passed << check.failedStep;
    check.failedStep = step;
}

/// An empty `detail` means success. The last step then stays in `failedStep` until the next one begins.
ConnectionCheck dialOne(const zk::Endpoint& server, const zk::SessionOptions& session, const std::stop_token& stop)
{
    const std::array titles{Text::tr("SSH"), Text::tr("Name"), Text::tr("Port"), Text::tr("TLS")};
    ConnectionCheck check;
    try {
        if (session.ssh)
            beginStep(check, titles[0]);
        zk::prepareTransport(session, stop);
        zk::Waiter waiter(stop);
        waiter.setDeadline(zk::Clock::now() + session.connectTimeout);
        zk::dial(server, session, waiter,
                 [&](zk::DialStep step) { beginStep(check, titles.at(static_cast<std::size_t>(step))); });
    } catch (const Error& error) {
        check.detail = escapeForDisplay(server.text() + ": " + errorText(error).toStdString(), 400);
    }
    return check;
}

void logInAndRead(ConnectionCheck& check, const zk::SessionOptions& options, const std::vector<std::string>& paths,
                  const std::stop_token& stop)
{
    beginStep(check, Text::tr("Login"));
    zk::BlockingSession session(options.forReading(), stop);
    beginStep(check, Text::tr("Permission to read"));
    for (const auto& path : paths.empty() ? std::vector<std::string>{"/"} : paths) {
        if (session.call(zk::Request::getChildren(path)).code != zk::Code::NoAuth)
            continue;
        // The server accepts any digest password, and a wrong one simply has no permissions.
        const auto message = options.digest.empty() ? Text::tr("The server refuses permission to read %1.")
                                                    : Text::tr("The server refuses permission to read %1. The "
                                                               "password is wrong, or this user has no access.");
        throw Error(Cause::NotPermitted, message.arg(fromUtf8(path)).toStdString());
    }
    beginStep(check, {});
}

} // namespace

ConnectionCheck checkConnection(zk::SessionOptions session, const std::vector<std::string>& paths,
                                const std::stop_token& stop)
{
    session.retry.retries = 0;
    std::optional<ConnectionCheck> best;
    QStringList failures;
    for (const auto& server : zk::ConnectString::parse(session.servers).endpoints) {
        const auto check = dialOne(server, session, stop);
        if (!check.detail.isEmpty())
            failures << check.detail;
        const auto progress = [](const ConnectionCheck& one) {
            return std::pair(one.detail.isEmpty(), one.passed.size());
        };
        if (!best || progress(check) > progress(*best))
            best = check;
    }
    if (!best->detail.isEmpty())
        return *best;
    try {
        logInAndRead(*best, session, paths, stop);
        best->detail = failures.join('\n');
    } catch (const Error& error) {
        best->detail = escapeForDisplay(errorText(error).toStdString(), 400);
    }
    return *best;
}

} // namespace lockscope::admin
