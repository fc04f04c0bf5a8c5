#include "lockscope/script/live_client.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

#include <QRandomGenerator>

namespace lockscope::script {

using zk::SessionState;

LiveClient::LiveClient(ScriptPointer script, const zk::SessionOptions& options)
    : m_script(std::move(script)), m_session(options, zk::BlockingSession::WithoutWaiting())
{
}

void LiveClient::connect(const std::stop_token& stop)
{
    const auto status = m_session.awaitStatus(
        [](const zk::SessionEvent& now) { return now.state == SessionState::Connected || now.failure; }, stop);
    if (status.state != SessionState::Connected)
        throw Error(*status.failure);
}

void LiveClient::throwIfSessionIsLost()
{
    const auto status = session();
    if (status.id == m_sessionOfInterpreter && status.state != SessionState::Expired && !status.failure)
        return;
    m_interpreter.reset();
    m_nodes.clear();
    throw Error(Cause::SessionLost, Text::tr("The session has expired.").toStdString());
}

std::optional<zk::Reply> LiveClient::ask(const zk::Request& request, const std::stop_token& stop)
{
    ++m_requests;
    auto reply = m_session.call(request, stop);
    if (!reply || reply->interrupted())
        m_hasLostTrack = true;
    if (reply && reply->ok() && request.op == zk::Op::Create && m_interpreter)
        m_nodes.push_back({reply->path, reply->stat.czxid});
    if (reply && !reply->interrupted() && request.op == zk::Op::Delete)
        std::erase_if(m_nodes, [&](const Grant& node) { return node.node == request.path; });
    return reply;
}

std::optional<zk::WatchEvent> LiveClient::awaitEvent(const std::stop_token& stop)
{
    if (m_events.empty())
        m_events = m_session.takeEvents();
    if (m_events.empty()) {
        m_events = m_session.awaitEvents(m_sessionOfInterpreter, stop);
        if (m_events.empty())
            return {};
        ++m_wakeUps;
    }
    auto event = std::move(m_events.front());
    m_events.erase(m_events.begin());
    return event;
}

std::optional<Pause> LiveClient::run(Input input, const std::stop_token& stop)
{
    for (;;) {
        throwIfSessionIsLost();
        auto pause = m_interpreter->feed(input);
        if (pause.kind == Pause::Kind::Returned)
            return pause;
        if (stop.stop_requested())
            return {};
        if (pause.kind == Pause::Kind::Wait) {
            if (auto event = awaitEvent(stop)) {
                input = std::move(*event);
                continue;
            }
        } else if (auto reply = ask(pause.request, stop)) {
            input = std::move(*reply);
            continue;
        }
        throwIfSessionIsLost();
        return {};
    }
}

bool LiveClient::createPath(const std::string& path, const std::stop_token& stop)
{
    const auto existing = ask(zk::Request::exists(path), stop);
    if (!existing || existing->code != zk::Code::NoNode)
        return existing.has_value();
    if (!createPath(std::string(zk::parentPath(path)), stop))
        return false;
    const auto created = ask(zk::Request::create(path), stop);
    if (created && created->code == zk::Code::NoAuth)
        throw Error(Cause::NotPermitted,
                    Text::tr("The server does not permit creating %1.").arg(escapeForDisplay(path)).toStdString());
    return created.has_value();
}

std::optional<LiveClient::Hold> LiveClient::acquire(const std::string& name, const std::string& path, Mode mode,
                                                    const std::stop_token& stop)
{
    if (!m_interpreter) {
        connect(stop);
        m_sessionOfInterpreter = session().id;
        if (!createPath(path, stop))
            return {};
        const auto id = QString::number(QRandomGenerator::global()->generate64(), 16).rightJustified(16, '0');
        m_interpreter.emplace(*m_script, Identity{name, id.toStdString()});
    }
    // The events of an earlier turn must not wake this one.
    m_session.takeEvents();
    m_events.clear();
    const auto end = run(CallAcquire{path, mode}, stop);
    if (!end)
        return {};
    return Hold{m_nodes.empty() ? Grant() : m_nodes.back(), end->token, m_sessionOfInterpreter};
}

bool LiveClient::release(const std::stop_token& stop)
{
    if (!run(CallRelease(), stop))
        return false;
    m_nodes.clear();
    m_hasLostTrack = false;
    return true;
}

void LiveClient::abandon(const std::stop_token& stop)
{
    m_interpreter.reset();
    // With a token that is already stopped, a request gives up as soon as the connection is down.
    const std::stop_source impatience;
    impatience.request_stop();
    for (const auto& node : std::exchange(m_nodes, {})) {
        if (stop.stop_requested() || m_hasLostTrack)
            break;
        const auto present = ask(zk::Request::exists(node.node), impatience.get_token());
        if (present && present->ok() && present->stat.czxid == node.fencingToken)
            ask(zk::Request::remove(node.node), impatience.get_token());
    }
    // Closing the session removes the nodes that we do not know of, or could not delete.
    if (m_hasLostTrack && !stop.stop_requested())
        m_session.reopen();
    m_hasLostTrack = false;
}

} // namespace lockscope::script
