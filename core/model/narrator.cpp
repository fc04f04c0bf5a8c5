#include "lockscope/model/narrator.h"

#include "lockscope/analysis/talk/phrases.h"
#include "lockscope/base/text.h"

namespace lockscope::model {
namespace {

using Kind = Move::Kind;
using Life = Actor::Life;
using Task = Actor::Task;
using analysis::talk::Phrases;
using locks::Purpose;
using zk::Op;

/// Why one of the library's machines has sent a request that succeeded. %1 is the client.
QString reasonFor(Purpose purpose, const zk::Request& request)
{
    switch (purpose) {
    case Purpose::Create:
        if (request.mode == zk::CreateMode::Ephemeral)
            return Text::tr("The server creates the node for %1. A name can exist only once, so nobody else "
                            "can create it now.");
        return Text::tr("The server creates %1's node and appends the next number to its name. That "
                        "number fixes its place in line.");
    case Purpose::List:
        return Text::tr(
            "The server lists the children for %1. The list is true now, and may be out of date when it arrives.");
    case Purpose::Search:
        return Text::tr("The server lists the children, so that %1 can look for a node that it may have created.");
    case Purpose::Candidate:
        return Text::tr("The server reads a node for %1, which checks it against the unique id of its attempt.");
    case Purpose::Blocker:
        return Text::tr("The server sets a watch for %1. It will send one event, when that node changes or goes.");
    case Purpose::Own:
        return Text::tr(
            "The server looks up %1's own node. By watching it, %1 hears at once if someone deletes it.");
    case Purpose::Neighbour:
        return Text::tr("The server reads a node for %1, which checks whether it belongs to another recipe.");
    case Purpose::Count:
        if (request.op == Op::GetChildren)
            return Text::tr(
                "The server lists the children, so that %1 can see that no other recipe uses this path.");
        return Text::tr("The server tells %1 how many children have ever been created here. The delete will "
                        "fail if there has been one more, which could be a successor's node.");
    case Purpose::Sync:
        return Text::tr("The server catches up with the leader, so that %1 does not read an old state.");
    default: return {};
    }
}

QString firedWatches(const World& before, const World& after, std::size_t mover)
{
    QStringList told;
    for (std::size_t client = 0; client < after.size(); ++client)
        if (client != mover && after.actor(client).inbox.size() > before.actor(client).inbox.size())
            told << clientName(client);
    if (told.isEmpty())
        return {};
    return Text::tr("This fires the watch(es) of %1.", nullptr, static_cast<int>(told.size()))
        .arg(told.join(", "));
}

QString outcomeOf(const Move& move, const Actor& before, const Actor& after)
{
    const auto name = clientName(move.client);
    if (after.task == Task::None && after.holds > before.holds)
        return (after.holds > 1 ? Text::tr("%1 is inside once more.")
                                : Text::tr("acquire returns, so %1 is inside."))
            .arg(name);
    if (after.isAsleep && (!before.isAsleep || move.kind == Kind::Deliver || move.kind == Kind::Cancel))
        return Text::tr("%1 now sleeps until an event comes.").arg(name);
    if (after.task == Task::None && before.task != Task::None && !after.isInside())
        return Text::tr("%1 is done.").arg(name);
    return {};
}

QString applied(const World& before, const World& after, std::size_t index)
{
    const auto& sent = *before.actor(index).outbox.front();
    const auto& inbox = after.actor(index).inbox;
    const auto text = moveTitle(before, {Kind::Apply, static_cast<std::uint8_t>(index)});
    if (inbox.empty())
        return Text::tr("%1.", "ends a sentence").arg(text);
    const auto reason =
        sent.tag && inbox.back()->reply->ok() ? reasonFor(sent.tag->purpose, sent.request) : QString();
    if (!reason.isEmpty())
        return reason.arg(clientName(index));
    return Text::tr("%1, and answers: %2.").arg(text, describe(before, *inbox.back()));
}

QString delivered(const World& before, std::size_t index)
{
    const auto& client = before.actor(index);
    const auto name = clientName(index);
    if (client.expired)
        return Text::tr("%1 learns that its session has expired, and starts afresh.").arg(name);
    const auto& message = *client.inbox.front();
    if (message.event && client.isAsleep)
        return Text::tr("%1 is woken by the event %2.").arg(name, describe(before, message));
    if (message.event && before.setup().script)
        return Text::tr("%1 is not waiting, so it keeps the event %2 for later.")
            .arg(name, describe(before, message));
    return Text::tr("%1 receives: %2.").arg(name, describe(before, message));
}

QString written(const World& before, const World& after, std::size_t index)
{
    const auto& client = before.actor(index);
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
    if (after.database().lostUpdates == before.database().lostUpdates)
        return text;
    return text + ' ' +
           Text::tr("But the stock had changed to %1 meanwhile, and that update is lost.")
               .arg(before.database().stock);
}

QString deed(const World& before, const Move& move, const World& after)
{
    const auto name = clientName(move.client);
    const auto& client = before.actor(move.client);
    switch (move.kind) {
    case Kind::Apply: return applied(before, after, move.client);
    case Kind::Write: return written(before, after, move.client);
    case Kind::Deliver: return delivered(before, move.client);
    case Kind::Drop:
        if (!before.setup().script)
            return Text::tr("%1's connection breaks, with all that was on its way. The session lives on, so it "
                            "reconnects and finds out what the server did.")
                .arg(name);
        if (client.outbox.empty())
            return Text::tr("%1's connection breaks after the server has acted. The call returns ConnectionLoss.")
                .arg(name);
        return Text::tr(
                   "%1's connection breaks before the server has the request. The call returns ConnectionLoss.")
            .arg(name);
    case Kind::Crash: return Text::tr("%1 crashes. The server notices only that it has gone silent.").arg(name);
    case Kind::Freeze:
        return Text::tr("%1 freezes, as in a long pause for garbage collection, and goes silent.").arg(name);
    case Kind::Resume:
        if (!client.expired)
            return Text::tr("%1 carries on in time to keep its session.").arg(name);
        return Text::tr("%1 carries on where it was, and has not yet heard that its session has expired.")
            .arg(name);
    case Kind::Tick:
        if (client.secondsLeft > 1)
            return Text::tr("%1 stays silent. Its session has %2 s left.").arg(name).arg(client.secondsLeft - 1);
        [[fallthrough]];
    case Kind::Expire:
        if (before.server().newestNodeOf(client.session))
            return Text::tr("%1's session expires, and the server deletes its ephemeral nodes.").arg(name);
        return Text::tr("%1's session expires. It has no ephemeral node, so nothing is deleted.").arg(name);
    default: return Text::tr("%1.", "ends a sentence").arg(moveTitle(before, move));
    }
}

Conversation::Presence presenceOf(const Actor& client)
{
    using Presence = Conversation::Presence;
    if (client.life == Life::Crashed)
        return Presence::Crashed;
    if (!client.isInside())
        return client.task == Task::Acquire ? Presence::Waiting : Presence::Idle;
    if (client.life == Life::Frozen)
        return Presence::FrozenInside;
    return client.mode == Mode::Shared ? Presence::Reading : Presence::Writing;
}

Conversation::Entry entryFor(const World& before, const Move& move, const World& after)
{
    using EntryKind = Conversation::Kind;
    const auto& client = before.actor(move.client);
    if (move.kind == Kind::Apply)
        return {EntryKind::Request, move.client, describe(before, *client.outbox.front())};
    if (move.kind == Kind::Deliver && client.expired)
        return {EntryKind::Event, move.client, Text::tr("session expired")};
    if (move.kind == Kind::Deliver)
        return {client.inbox.front()->event ? EntryKind::Event : EntryKind::Reply, move.client,
                describe(before, *client.inbox.front())};
    if (move.kind == Kind::Write && after.database().sales == before.database().sales)
        return {EntryKind::Fault, move.client,
                Text::tr("The database refuses %1's write").arg(clientName(move.client))};
    if (after.tally().expiries > before.tally().expiries)
        return {EntryKind::Fault, move.client, moveTitle(before, {Kind::Expire, move.client})};
    return {move.isFault() ? EntryKind::Fault : EntryKind::Action, move.client, moveTitle(before, move)};
}

} // namespace

QString shortName(const World& world, std::string_view path)
{
    return Phrases{world.path()}.name(path);
}

QString describe(const World& world, const Message& message)
{
    const Phrases phrases{world.path()};
    if (message.event)
        return phrases.event(*message.event);
    return message.reply ? phrases.reply(message.request.op, *message.reply) : phrases.request(message.request);
}

QString moveTitle(const World& world, const Move& move)
{
    const auto name = clientName(move.client);
    const auto& client = world.actor(move.client);
    switch (move.kind) {
    case Kind::Acquire:
        if (move.mode == Mode::Shared)
            return Text::tr("%1 calls acquire to read").arg(name);
        if (world.setup().allowsReaders())
            return Text::tr("%1 calls acquire to write").arg(name);
        return Text::tr("%1 calls acquire").arg(name);
    case Kind::Try: return Text::tr("%1 tries once").arg(name);
    case Kind::Release: return Text::tr("%1 calls release").arg(name);
    case Kind::Write: return Text::tr("%1 sells one").arg(name);
    case Kind::Cancel: return Text::tr("%1 gives up").arg(name);
    case Kind::Apply:
        if (client.outbox.empty())
            return Text::tr("%1 has no request on its way").arg(name);
        return Text::tr("The server handles %1's %2").arg(name, describe(world, *client.outbox.front()));
    case Kind::Deliver:
        if (client.expired)
            return Text::tr("%1 hears that its session has expired").arg(name);
        if (client.inbox.empty())
            return Text::tr("Nothing is on its way to %1").arg(name);
        return Text::tr("%1 receives: %2").arg(name, describe(world, *client.inbox.front()));
    case Kind::Drop: return Text::tr("%1's connection breaks").arg(name);
    case Kind::Crash: return Text::tr("%1 crashes").arg(name);
    case Kind::Freeze: return Text::tr("%1 freezes").arg(name);
    case Kind::Resume: return Text::tr("%1 resumes").arg(name);
    case Kind::Tick: return Text::tr("A second passes for %1's session").arg(name);
    case Kind::Expire: return Text::tr("%1's session expires").arg(name);
    case Kind::Remove: return Text::tr("An operator deletes %1's node").arg(name);
    case Kind::Reap: break;
    }
    return Text::tr("The server removes an empty container");
}

QString narrate(const World& before, const Move& move, const World& after)
{
    QStringList sentences{deed(before, move, after), firedWatches(before, after, move.client)};
    if (!before.actor(move.client).expired && move.kind != Kind::Expire)
        sentences << outcomeOf(move, before.actor(move.client), after.actor(move.client));
    sentences.removeAll("");
    return sentences.join(' ');
}

QString conditionOf(const Actor& client)
{
    if (client.life == Life::Crashed)
        return Text::tr("crashed");
    if (client.life == Life::Frozen)
        return client.isInside() ? Text::tr("frozen inside") : Text::tr("frozen");
    if (client.isStale())
        return Text::tr("thinks it holds");
    if (client.isAsleep)
        return client.isInside() ? Text::tr("inside, asleep") : Text::tr("asleep");
    if (client.task == Task::Release)
        return Text::tr("releasing");
    if (client.task == Task::Acquire)
        return client.hasSlept ? Text::tr("woken") : Text::tr("asking");
    if (!client.isInside())
        return Text::tr("idle");
    if (client.holds > 1)
        return Text::tr("inside ×%1").arg(client.holds);
    return client.mode == Mode::Shared ? Text::tr("inside, reading") : Text::tr("inside");
}

Conversation conversationOf(const History& history)
{
    Conversation conversation;
    for (std::size_t client = 0; client < history.world().size(); ++client)
        conversation.clients << clientName(client);
    for (std::size_t index = 0; index < history.length(); ++index) {
        const auto& after = history.worldAt(index + 1);
        auto& entry =
            conversation.entries.emplace_back(entryFor(history.worldAt(index), history.moveAt(index), after));
        for (std::size_t client = 0; client < after.size(); ++client)
            entry.after.push_back(presenceOf(after.actor(client)));
    }
    return conversation;
}

} // namespace lockscope::model
