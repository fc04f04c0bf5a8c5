#include "lockscope/model/written/commentary.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

namespace lockscope::model {
namespace {

using Kind = Move::Kind;
using Life = ScriptClient::Life;
using Task = ScriptClient::Task;
using zk::Op;

QString shortName(const ScriptWorld& world, std::string_view path)
{
    return escapeForDisplay(path.size() > world.path().size() ? path.substr(world.path().size() + 1) : path, 60);
}

QString namesOf(const std::vector<std::size_t>& clients)
{
    QStringList names;
    for (const auto client : clients)
        names << clientName(client);
    return names.join(", ");
}

QString serverEffects(const ScriptWorld& before, const ScriptWorld& after, std::size_t except)
{
    std::vector<std::size_t> told;
    for (std::size_t index = 0; index < after.size(); ++index)
        if (index != except && after.client(index).inbox.size() > before.client(index).inbox.size())
            told.push_back(index);
    return told.empty() ? QString()
                        : Text::tr("This fires the watch(es) of %1.", nullptr, static_cast<int>(told.size()))
                              .arg(namesOf(told));
}

QString outcomeFor(const ScriptClient& before, const ScriptClient& after, const QString& name)
{
    if (after.task == Task::None && after.holds > before.holds)
        return (after.holds > 1 ? Text::tr("%1 is inside once more.")
                                : Text::tr("acquire returns, so %1 is inside."))
            .arg(name);
    if (after.isAsleep() && after.trace != before.trace)
        return Text::tr("%1 sleeps in zk.wait() until an event comes.").arg(name);
    if (after.task == Task::None && before.task != Task::None && !after.isInside())
        return Text::tr("%1 is done.").arg(name);
    return {};
}

QString applied(const ScriptWorld& before, const ScriptWorld& after, std::size_t index)
{
    const auto& request = before.client(index).trace->pause.request;
    const auto& inbox = after.client(index).inbox;
    const auto text = Text::tr("The server handles %1's %2").arg(clientName(index), requestText(before, request));
    return inbox.empty() ? Text::tr("%1.", "ends a sentence").arg(text)
                         : Text::tr("%1, and answers: %2.").arg(text, messageText(before, inbox.back(), request));
}

QString written(const ScriptWorld& before, const ScriptWorld& after, std::size_t index)
{
    const auto& client = before.client(index);
    const auto name = clientName(index);
    if (after.database().sales == before.database().sales)
        return Text::tr(
                   "The database refuses %1's write: its token %2 is lower than %3, which the database has seen.")
            .arg(name)
            .arg(client.token)
            .arg(before.database().highestToken);
    const auto text = Text::tr("%1 read a stock of %2 when it entered, and now writes %3.")
                          .arg(name)
                          .arg(client.stockRead)
                          .arg(client.stockRead - 1);
    return after.database().lostUpdates == before.database().lostUpdates
               ? text
               : text + ' ' +
                     Text::tr("But the stock had changed to %1 meanwhile, and that update is lost.")
                         .arg(before.database().stock);
}

QString deed(const ScriptWorld& before, const Move& move, const ScriptWorld& after)
{
    const auto name = clientName(move.client);
    const auto& client = before.client(move.client);
    switch (move.kind) {
    case Kind::Apply: return applied(before, after, move.client);
    case Kind::Write: return written(before, after, move.client);
    case Kind::Deliver:
        if (client.expired)
            return Text::tr("%1 learns that its session has expired, and starts afresh.").arg(name);
        return (!std::holds_alternative<zk::WatchEvent>(client.inbox.front()) ? Text::tr("%1 receives: %2.")
                : client.isAsleep() ? Text::tr("%1 is woken by the event %2.")
                                    : Text::tr("%1 is not waiting, so it keeps the event %2 for later."))
            .arg(name, messageText(before, client.inbox.front(), client.trace->pause.request));
    case Kind::Drop:
        return (client.isSending
                    ? Text::tr("%1's connection breaks before the server has the request. The call returns "
                               "ConnectionLoss.")
                    : Text::tr(
                          "%1's connection breaks after the server has acted. The call returns ConnectionLoss."))
            .arg(name);
    case Kind::Crash: return Text::tr("%1 crashes. The server notices only that it has gone silent.").arg(name);
    case Kind::Freeze:
        return Text::tr("%1 freezes, as in a long pause for garbage collection, and goes silent.").arg(name);
    case Kind::Resume:
        return (client.expired
                    ? Text::tr("%1 carries on where it was, and has not yet heard that its session has expired.")
                    : Text::tr("%1 carries on in time to keep its session."))
            .arg(name);
    case Kind::Tick:
        if (client.secondsLeft > 1)
            return Text::tr("%1 stays silent. Its session has %2 s left.").arg(name).arg(client.secondsLeft - 1);
        [[fallthrough]];
    case Kind::Expire:
        return (before.nodeOf(move.client)
                    ? Text::tr("%1's session expires, and the server deletes its ephemeral nodes.")
                    : Text::tr("%1's session expires. It has no ephemeral node, so nothing is deleted."))
            .arg(name);
    default: return Text::tr("%1.", "ends a sentence").arg(moveTitle(before, move));
    }
}

} // namespace

QString requestText(const ScriptWorld& world, const zk::Request& request)
{
    const auto* call = request.op == Op::Create        ? "create"
                       : request.op == Op::Delete      ? "delete"
                       : request.op == Op::Exists      ? "exists"
                       : request.op == Op::GetData     ? "getData"
                       : request.op == Op::GetChildren ? "getChildren"
                                                       : "setData";
    return QString("%1(%2%3)")
        .arg(call, shortName(world, request.path), request.watch == zk::Watch::Yes ? ", watch" : "");
}

QString messageText(const ScriptWorld& world, const script::Input& message, const zk::Request& request)
{
    if (const auto* event = std::get_if<zk::WatchEvent>(&message))
        return QString("%1(%2)").arg(script::typeOf(event->change), shortName(world, event->path));
    const auto& reply = std::get<zk::Reply>(message);
    if (!reply.ok())
        return request.op == Op::Exists && reply.code == zk::Code::NoNode ? "nil" : script::reasonOf(reply.code);
    if (request.op == Op::Create)
        return Text::tr("created %1").arg(shortName(world, reply.path));
    if (request.op != Op::GetChildren)
        return request.op == Op::Delete    ? Text::tr("deleted")
               : request.op == Op::SetData ? Text::tr("written")
                                           : Text::tr("it exists");
    QStringList names;
    for (const auto name : reply.children)
        names << escapeForDisplay(name, 60);
    return '{' + names.join(", ") + '}';
}

QString moveTitle(const ScriptWorld& world, const Move& move)
{
    const auto name = clientName(move.client);
    const auto& client = world.client(move.client);
    const auto& request = client.trace->pause.request;
    switch (move.kind) {
    case Kind::Acquire:
        return (move.mode == Mode::Shared       ? Text::tr("%1 calls acquire to read")
                : world.setup().script->readers ? Text::tr("%1 calls acquire to write")
                                                : Text::tr("%1 calls acquire"))
            .arg(name);
    case Kind::Release: return Text::tr("%1 calls release").arg(name);
    case Kind::Write: return Text::tr("%1 sells one").arg(name);
    case Kind::Cancel: return Text::tr("%1 gives up").arg(name);
    case Kind::Apply:
        return client.isSending ? Text::tr("The server handles %1's %2").arg(name, requestText(world, request))
                                : Text::tr("%1 has no request on its way").arg(name);
    case Kind::Deliver:
        return client.expired ? Text::tr("%1 hears that its session has expired").arg(name)
               : client.inbox.empty()
                   ? Text::tr("Nothing is on its way to %1").arg(name)
                   : Text::tr("%1 receives: %2").arg(name, messageText(world, client.inbox.front(), request));
    case Kind::Drop: return Text::tr("%1's connection breaks").arg(name);
    case Kind::Crash: return Text::tr("%1 crashes").arg(name);
    case Kind::Freeze: return Text::tr("%1 freezes").arg(name);
    case Kind::Resume: return Text::tr("%1 resumes").arg(name);
    case Kind::Tick: return Text::tr("A second passes for %1's session").arg(name);
    case Kind::Expire: return Text::tr("%1's session expires").arg(name);
    default: return Text::tr("An operator deletes %1's node").arg(name);
    }
}

QString narrate(const ScriptWorld& before, const Move& move, const ScriptWorld& after)
{
    QStringList sentences{deed(before, move, after), serverEffects(before, after, move.client)};
    if (!before.client(move.client).expired && move.kind != Kind::Expire)
        sentences << outcomeFor(before.client(move.client), after.client(move.client), clientName(move.client));
    sentences.removeAll("");
    return sentences.join(' ');
}

QString conditionOf(const ScriptClient& client)
{
    if (client.life == Life::Crashed)
        return Text::tr("crashed");
    if (client.life == Life::Frozen)
        return client.isInside() ? Text::tr("frozen inside") : Text::tr("frozen");
    if (client.isStale())
        return Text::tr("thinks it holds");
    if (client.isAsleep())
        return client.isInside() ? Text::tr("inside, asleep") : Text::tr("asleep");
    if (client.task != Task::None)
        return client.task == Task::Release ? Text::tr("releasing")
               : client.hasSlept            ? Text::tr("woken")
                                            : Text::tr("asking");
    if (!client.isInside())
        return Text::tr("idle");
    return client.holds > 1              ? Text::tr("inside ×%1").arg(client.holds)
           : client.mode == Mode::Shared ? Text::tr("inside, reading")
                                         : Text::tr("inside");
}

} // namespace lockscope::model
