#include "lockscope/model/narrator.h"

#include "lockscope/base/text.h"
#include "lockscope/locks/witness.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Purpose;
using zk::Code;
using zk::Op;
using Kind = Move::Kind;

QString brief(std::string_view path)
{
    const auto name = zk::nodeName(path);
    const auto place = locks::plainScheme.place(name);
    if (!place)
        return escapeForDisplay(name == locks::exclusiveNodeName && path.size() > name.size() + 1 ? name : path);
    return (place->stem.ends_with("lease-") ? Text::tr("lease #%1") : "#%1").arg(place->sequence);
}

/// A release that signals a hand-over deletes its node last. In any other, that is the first delete.
const std::string& releasedNode(const zk::Request& release)
{
    if (release.op != Op::Multi)
        return release.path;
    if (release.parts.front().op == Op::Create)
        return release.parts.back().path;
    return std::ranges::find(release.parts, Op::Delete, &zk::Request::op)->path;
}

/// Whether this create is for the one node of the exclusive recipe.
bool createsSingleNode(const zk::Request& create)
{
    return create.op == Op::Multi || zk::nodeName(create.path) == locks::exclusiveNodeName;
}

QString describeRequest(const locks::Action& action)
{
    const auto& request = action.request;
    const bool watches = request.watch == zk::Watch::Yes;
    switch (action.tag.purpose) {
    case Purpose::Create:
        return createsSingleNode(request) ? Text::tr("create lock")
               : action.tag.part          ? Text::tr("create a lease")
                                          : Text::tr("create a numbered node");
    case Purpose::Parent: return Text::tr("create %1").arg(brief(request.path));
    case Purpose::List:
    case Purpose::Search: return watches ? Text::tr("list and watch the children") : Text::tr("list the children");
    case Purpose::Blocker: return Text::tr("watch %1").arg(brief(request.path));
    case Purpose::Signal: return Text::tr("watch for the hand-over");
    case Purpose::Own:
        return (watches ? Text::tr("watch own node %1") : Text::tr("read %1")).arg(brief(request.path));
    case Purpose::Neighbour:
    case Purpose::Candidate: return Text::tr("read %1").arg(brief(request.path));
    case Purpose::Delete: return Text::tr("delete %1").arg(brief(releasedNode(request)));
    case Purpose::Count:
        return request.op == Op::GetChildren ? Text::tr("list the children")
                                             : Text::tr("count the parent's creates");
    case Purpose::Sync: break;
    }
    return Text::tr("sync");
}

QString describeReply(const locks::Action& action, const zk::Reply& reply)
{
    if (!reply.ok())
        return reply.code == Code::NodeExists ? Text::tr("exists already")
               : reply.code == Code::NoNode   ? Text::tr("no such node")
                                              : Text::tr("changed meanwhile");
    const auto& request = action.request;
    if (action.tag.purpose == Purpose::Create || action.tag.purpose == Purpose::Parent)
        return Text::tr("created %1")
            .arg(brief(request.op == Op::Multi ? request.parts.front().path : reply.path));
    if (request.op == Op::GetChildren) {
        QStringList names;
        for (const auto& child : reply.children)
            names << brief(child);
        names.sort();
        return names.isEmpty() ? Text::tr("no children") : Text::tr("children: %1").arg(names.join(' '));
    }
    if (action.tag.purpose == Purpose::Count)
        return Text::tr("creates so far: %1").arg(locks::createsUnder(reply.stat));
    if (action.tag.purpose == Purpose::Delete)
        return Text::tr("deleted");
    return request.watch == zk::Watch::Yes ? Text::tr("watching %1").arg(brief(request.path)) : Text::tr("ok");
}

/// %1 is the client.
QString explainApplied(const Message& message, const Actor& after)
{
    const bool answered = !after.inbox.empty() && after.inbox.back()->reply;
    const bool failed = answered && !after.inbox.back()->reply->ok();
    const bool single = createsSingleNode(message.action.request);
    switch (message.action.tag.purpose) {
    case Purpose::Create:
        if (failed)
            return single ? Text::tr("The server refuses %1's create, because another client got there first.")
                          : Text::tr("The server refuses %1's create, because the parent has gone.");
        return single ? Text::tr("The server creates the node for %1. A name can exist only once, so nobody else "
                                 "can create it now.")
                      : Text::tr("The server creates %1's node and appends the next number to its name. That "
                                 "number fixes its place in line.");
    case Purpose::Parent:
        return Text::tr("The server creates the missing parent for %1, unless another client just has.");
    case Purpose::List:
        return Text::tr(
            "The server lists the children for %1. The list is true now, and may be out of date when it arrives.");
    case Purpose::Search:
        return Text::tr("The server lists the children, so that %1 can look for a node that it may have created.");
    case Purpose::Candidate:
        return Text::tr("The server reads a node for %1, which checks it against the unique id of its attempt.");
    case Purpose::Blocker:
        return failed ? Text::tr("The node that %1 wants to watch has gone already, so no watch is set.")
                      : Text::tr("The server sets a watch for %1. It will send one event, when that node changes "
                                 "or goes.");
    case Purpose::Signal:
        return Text::tr(
            "The queue is long, so %1 also watches for proof that the client ahead held when it left.");
    case Purpose::Own:
        return Text::tr(
            "The server looks up %1's own node. By watching it, %1 hears at once if someone deletes it.");
    case Purpose::Delete:
        return failed ? Text::tr("The node may no longer be %1's, so the server deletes nothing.")
                      : Text::tr("The server deletes %1's node, and sends an event to each client that watches.");
    case Purpose::Neighbour:
        return Text::tr("The server reads a node for %1, which checks whether it belongs to another recipe.");
    case Purpose::Count:
        if (message.action.request.op == Op::GetChildren)
            return Text::tr(
                "The server lists the children, so that %1 can see that no other recipe uses this path.");
        return Text::tr("The server tells %1 how many children have ever been created here. The delete will "
                        "fail if there has been one more, which could be a successor's node.");
    case Purpose::Sync: break;
    }
    return Text::tr("The server catches up with the leader, so that %1 does not read an old state.");
}

QString explainEntering(const Message& message, const Setup& setup)
{
    const bool byListing = message.reply && message.action.tag.purpose == Purpose::List;
    if (setup.recipe == Recipe::Exclusive)
        return Text::tr("The node is %1's, so it is inside.");
    if (setup.recipe == Recipe::Semaphore || setup.recipe == Recipe::SemaphoreMutex)
        return Text::tr("%1 has a permit and has left the gate, so it is inside.");
    if (byListing)
        return setup.flaw == Flaw::SortByName
                   ? Text::tr("No whole name sorts before its own, so %1 enters, whatever the numbers say.")
                   : Text::tr("No earlier node conflicts with its own, so %1 is inside.");
    if (message.event && message.event->change == zk::Change::Created)
        return Text::tr("The client ahead held when it left, so nobody else is in the way, and %1 is inside.");
    return Text::tr("%1 enters without looking at who else is ahead.");
}

QString explainDelivered(const Message& message, const Actor& before, const Actor& after, const Setup& setup)
{
    if (after.holding() && (!before.holding() || (before.waiting() && !after.waiting())))
        return explainEntering(message, setup);
    const auto* waiting = after.waiting();
    if (!waiting && !after.holding() && (before.holding() || before.waiting()))
        return after.runs.back().status().outcome == locks::Outcome::Busy
                   ? Text::tr("The lock is taken, and %1 was only trying, so it gives up.")
                   : Text::tr("Its node has gone, so %1 has no claim any more.");
    if (after.outbox.size() > before.outbox.size()) {
        const auto& next = after.outbox[before.outbox.size()]->action;
        if (next.tag.purpose == Purpose::Blocker)
            return Text::tr("It must wait, so %1 asks to watch %2, the nearest node in its way.")
                .replace("%2", brief(next.request.path));
        if (message.event && setup.recipe == Recipe::Exclusive)
            return Text::tr("%1 wakes and tries again, as does every other waiter. Only one can win.");
        if (message.event)
            return Text::tr("That does not prove it is its turn, so %1 lists the children again.");
        if (message.action.tag.purpose == Purpose::Candidate && next.tag.purpose == Purpose::Own)
            return Text::tr("The node carries the id of its attempt, so %1 takes it as its own.");
        return Text::tr("Next it sends: %2.").replace("%2", describeRequest(next));
    }
    return waiting && waiting->status().step == locks::Step::Wait && after.isQuiet()
               ? Text::tr("It now sleeps until the event comes, and sends nothing meanwhile.")
               : QString();
}

QString explainWrite(const World& before, const World& after, zk::Zxid token)
{
    const auto text = after.tally().staleWritesRefused > before.tally().staleWritesRefused
                          ? Text::tr("%1 writes with token %2. The resource has seen a higher one, and refuses.")
                      : after.tally().staleWritesTaken > before.tally().staleWritesTaken
                          ? Text::tr("%1 has lost the lock without knowing it, and writes. The resource takes its "
                                     "word, and a newer holder's work is overwritten.")
                      : before.setup().fencing ? Text::tr("%1 writes to the resource, with its fencing token %2.")
                                               : Text::tr("%1 writes to the resource.");
    return QString(text).replace("%2", QString::number(token));
}

QString explain(const World& before, const Move& move, const World& after)
{
    const auto& was = before.actor(move.client);
    const auto& is = after.actor(move.client);
    const bool sentNothing = is.outbox.size() == was.outbox.size();
    switch (move.kind) {
    case Kind::Acquire:
    case Kind::Try:
        if (sentNothing)
            return Text::tr(
                "%1 holds this lock already, and the recipe is re-entrant. It only counts, and sends nothing.");
        return before.setup().recipe == Recipe::Exclusive
                   ? Text::tr("%1 wants the lock, and sets out to create the one node that stands for it.")
                   : Text::tr("%1 wants the lock. It sends a create and a listing together: requests keep their "
                              "order, so the list will include its node.");
    case Kind::Release:
        return sentNothing
                   ? Text::tr("%1 releases once, but has acquired more often than that. It still holds.")
                   : Text::tr("%1 has finished and steps outside. Only then does it ask to delete its node.");
    case Kind::Cancel:
        return Text::tr("%1 stops waiting. Any node of its own must go, or it would block the others.");
    case Kind::Write: return explainWrite(before, after, was.holding()->status().token);
    case Kind::Apply: return explainApplied(*was.outbox.front(), is);
    case Kind::Deliver:
        if (was.expired)
            return Text::tr("%1 learns that its session has expired. Whatever it held is lost.");
        return Text::tr("%1 receives “%2”.").replace("%2", describe(*was.inbox.front())) + ' ' +
               explainDelivered(*was.inbox.front(), was, is, before.setup());
    case Kind::Drop:
        if (before.setup().flaw == Flaw::BlindRetry && !was.inbox.empty() && was.waiting() &&
            was.waiting()->status().node.empty())
            return Text::tr(
                "%1's connection breaks before it hears of its create. It reconnects and simply creates again.");
        if (was.inbox.empty() && !was.outbox.empty())
            return Text::tr("%1's connection breaks before the server has taken its request, so no reply is lost. "
                            "It reconnects and asks again.");
        return Text::tr("%1's connection breaks, with all that was on its way. The session lives on, so it "
                        "reconnects and finds out what the server did.");
    case Kind::Crash:
        return Text::tr("%1 crashes without a word. To the server it is only silent, so its nodes stay until its "
                        "session expires.");
    case Kind::Freeze:
        return Text::tr(
            "%1 freezes, as in a long garbage collection. It hears nothing and cannot look at a clock.");
    case Kind::Resume: return Text::tr("%1 runs again, from the very instruction where it stopped.");
    case Kind::Expire:
        return was.life == Actor::Life::Running
                   ? Text::tr("%1 is cut off for a whole session timeout. It gives up by its own clock first; "
                              "then the server deletes its nodes.")
                   : Text::tr("The server has not heard from %1 for a whole session timeout. It ends the session "
                              "and deletes its ephemeral nodes.");
    case Kind::Remove: return Text::tr("An operator deletes %1's node. Its session is untouched.");
    case Kind::Tick:
    case Kind::Reap: break;
    }
    return Text::tr("The server removes an empty container. The next client has to create it again.");
}

} // namespace

QString describe(const Message& message)
{
    if (!message.event)
        return message.reply ? describeReply(message.action, *message.reply) : describeRequest(message.action);
    if (message.event->change == zk::Change::ChildrenChanged)
        return Text::tr("event: children changed");
    return (message.event->change == zk::Change::Deleted ? Text::tr("event: %1 deleted")
                                                         : Text::tr("event: %1 changed"))
        .arg(brief(message.event->path));
}

QString moveTitle(const World& world, const Move& move)
{
    const auto& actor = world.actor(move.client);
    const auto name = clientName(move.client);
    switch (move.kind) {
    case Kind::Acquire:
        if (world.setup().paths.size() > 1)
            return Text::tr("%1 acquires %2").arg(name, escapeForDisplay(world.setup().paths[move.lock]));
        if (hasReaders(world.setup().recipe))
            return (move.mode == Mode::Shared ? Text::tr("%1 acquires to read") : Text::tr("%1 acquires to write"))
                .arg(name);
        return (actor.holding() ? Text::tr("%1 acquires again") : Text::tr("%1 acquires")).arg(name);
    case Kind::Try: return Text::tr("%1 tries once").arg(name);
    case Kind::Release:
        if (world.setup().paths.size() > 1 && actor.holding())
            return Text::tr("%1 releases %2")
                .arg(name, escapeForDisplay(world.setup().paths[actor.holding()->lock]));
        return Text::tr("%1 releases").arg(name);
    case Kind::Cancel: return Text::tr("%1 gives up").arg(name);
    case Kind::Write: return Text::tr("%1 writes").arg(name);
    case Kind::Apply: return Text::tr("Server takes %1's “%2”").arg(name, describe(*actor.outbox.front()));
    case Kind::Deliver:
        return Text::tr("%1 receives “%2”")
            .arg(name, actor.expired ? Text::tr("session expired") : describe(*actor.inbox.front()));
    case Kind::Drop:
        return (actor.inbox.empty() ? Text::tr("Break %1's connection") : Text::tr("Drop %1's reply")).arg(name);
    case Kind::Crash: return Text::tr("%1 crashes").arg(name);
    case Kind::Freeze: return Text::tr("%1 freezes").arg(name);
    case Kind::Resume: return Text::tr("%1 resumes").arg(name);
    case Kind::Expire: return Text::tr("%1's session expires").arg(name);
    case Kind::Remove: return Text::tr("Delete %1's node").arg(name);
    case Kind::Tick:
    case Kind::Reap: break;
    }
    return Text::tr("Remove the empty container");
}

QString moveResult(const World& before, const Move& move, const World& after)
{
    const auto title = moveTitle(before, move);
    if (move.kind != Kind::Write)
        return title;
    if (after.tally().staleWritesTaken > before.tally().staleWritesTaken)
        return Text::tr("%1, over a newer holder's work").arg(title);
    if (!before.setup().fencing)
        return title;
    const bool refused = after.tally().staleWritesRefused > before.tally().staleWritesRefused;
    return (refused ? Text::tr("%1 with token %2: refused") : Text::tr("%1 with token %2: accepted"))
        .arg(title)
        .arg(before.actor(move.client).holding()->status().token);
}

QString narrateTurn(const History& history)
{
    const auto told = [&](std::size_t index) {
        return narrate(history.worldAt(index), history.moveAt(index), history.worldAt(index + 1));
    };
    QString outcome;
    int weight = 0;
    for (auto index = history.position(); index-- > 0;) {
        const auto& move = history.moveAt(index);
        if (!move.isTraffic()) {
            const auto& mover = history.world().actor(move.client);
            if (mover.waiting() && mover.isQuiet() && mover.life == Actor::Life::Running)
                outcome += ' ' + Text::tr("%1 now sleeps until an event comes.").arg(clientName(move.client));
            return (told(index) + "\n\n" + outcome.trimmed()).trimmed();
        }
        const auto& was = history.worldAt(index).actor(move.client);
        const auto& is = history.worldAt(index + 1).actor(move.client);
        const bool ends = (was.waiting() && !is.waiting()) || (was.holding() && !is.holding());
        const bool choosesBlocker =
            is.outbox.size() > was.outbox.size() && is.outbox.back()->action.tag.purpose == Purpose::Blocker;
        const bool changesTree = move.kind == Kind::Apply && was.outbox.front()->action.request.isWrite();
        const int ownWeight = ends ? 4 : choosesBlocker ? 3 : changesTree ? 2 : move.kind == Kind::Apply;
        if (ownWeight > weight) {
            weight = ownWeight;
            outcome = told(index);
        }
    }
    return outcome;
}

QString narrate(const World& before, const Move& move, const World& after)
{
    return explain(before, move, after).replace("%1", clientName(move.client)).trimmed();
}

} // namespace lockscope::model
