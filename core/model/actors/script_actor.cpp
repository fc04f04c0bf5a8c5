#include "lockscope/model/actors/script_actor.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::model {

using script::Pause;

ScriptActor::ScriptActor(const Setup& setup, std::size_t client)
    : m_setup(&setup), m_traces(std::make_shared<Traces>(setup.script, identityOf(client), setup.keepsVariables)),
      m_trace(m_traces->start())
{
}

void ScriptActor::acquire(bool /*triesOnly*/)
{
    if (!isInside())
        m_keptEvents.clear();
    task = Task::Acquire;
    m_hasGivenUp = false;
    feed(script::CallAcquire{m_setup->path, mode});
}

void ScriptActor::release()
{
    task = Task::Release;
    --holds;
    feed(script::CallRelease());
}

void ScriptActor::giveUp()
{
    m_hasGivenUp = true;
    feed(script::Cancellation());
}

void ScriptActor::receive(const Message& message)
{
    if (message.reply)
        feed(*message.reply);
    else if (isAsleep)
        feed(*message.event);
    else
        m_keptEvents.push_back(*message.event);
}

// On reconnecting, a client sets the watches that it knows of again. It does not know of one whose reply was lost.
void ScriptActor::reconnect(Server& server)
{
    Notifications none;
    for (const auto& message : inbox) {
        const auto unwatch =
            message->request.op == zk::Op::GetChildren ? zk::Op::UnwatchChildren : zk::Op::UnwatchData;
        if (message->hasAddedWatch)
            server.apply(session, {unwatch, message->request.path}, none);
    }
    std::erase_if(inbox, [](const auto& message) { return message->reply.has_value(); });
    outbox.clear();
    feed(zk::Reply{zk::Code::ConnectionLoss});
}

void ScriptActor::learnOfExpiry()
{
    m_trace = m_traces->start();
    m_keptEvents.clear();
    task = Task::None;
    holds = 0;
    isAsleep = false;
}

void ScriptActor::feed(script::Input input)
{
    m_trace = m_traces->after(m_trace, std::move(input));
    while (m_trace->pause.kind == Pause::Kind::Wait && !m_keptEvents.empty()) {
        m_trace = m_traces->after(m_trace, m_keptEvents.front());
        m_keptEvents.erase(m_keptEvents.begin());
    }
    const auto& pause = m_trace->pause;
    isAsleep = pause.kind == Pause::Kind::Wait;
    if (pause.kind == Pause::Kind::Request)
        outbox.push_back(m_trace->request);
    if (pause.kind != Pause::Kind::Returned)
        return;
    if (task == Task::Acquire && pause.holds) {
        if (!isInside())
            token = pause.token;
        ++holds;
    }
    task = Task::None;
}

// A script can be told of a cancellation only in `zk.wait`, and of a broken connection only in another call.
bool ScriptActor::reactsTo(Move::Kind kind) const
{
    if (kind == Move::Kind::Cancel)
        return isAsleep && !m_hasGivenUp;
    return kind == Move::Kind::Drop && task != Task::None && !isAsleep;
}

void ScriptActor::adjustReply(Message& message, const Server& server) const
{
    auto& reply = *message.reply;
    const auto op = message.request.op;
    // Scripts do not get these two stats, which would only tell equal states apart.
    if (op == zk::Op::GetChildren || op == zk::Op::Create)
        reply.stat = {};
    if (op != zk::Op::GetChildren)
        return;
    // The server promises no order, so the model gives one in which neither end is reliably the oldest.
    std::vector names(reply.children.begin(), reply.children.end());
    std::ranges::sort(names, {}, [&](std::string_view name) {
        return server.find(zk::childPath(reply.path, name))->stat.czxid;
    });
    if (!names.empty())
        std::rotate(names.begin(), names.end() - 1, names.end());
    reply.children = zk::Names(std::move(names));
}

void ScriptActor::appendState(std::string& key) const
{
    key.append(reinterpret_cast<const char*>(&m_trace->number), sizeof m_trace->number);
    key += {static_cast<char>(outbox.size()), static_cast<char>(inbox.size()),
            static_cast<char>(m_keptEvents.size())};
    for (const auto& message : inbox) {
        key += message->reply ? 'r' : 'e';
        if (message->reply)
            model::appendState(key, *message->reply);
        else
            model::appendState(key, *message->event);
    }
    for (const auto& event : m_keptEvents)
        model::appendState(key, event);
}

} // namespace lockscope::model
