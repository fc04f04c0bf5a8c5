#include "lockscope/model/actors/machine_actor.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Event;
using locks::Phase;

const Run* newestIn(const Actor& actor, Phase phase)
{
    const auto found = std::find_if(actor.runs.rbegin(), actor.runs.rend(),
                                    [&](const Run& run) { return run.status().phase == phase; });
    return found == actor.runs.rend() || actor.life == Actor::Life::Crashed ? nullptr : &*found;
}

void appendRequest(std::string& key, const zk::Request& request)
{
    key.append(
        {static_cast<char>(request.op), static_cast<char>(request.watch), static_cast<char>(request.version)});
    key.append(request.path).append(1, '\0');
    for (const auto& part : request.parts)
        appendRequest(key, part);
}

void appendMessage(std::string& key, const Message& message)
{
    if (message.event) {
        key.append({'e', static_cast<char>(message.event->change)}).append(message.event->path).append(1, '\0');
        return;
    }
    const auto& tag = message.action.tag;
    key += {'r', static_cast<char>(message.run), static_cast<char>(tag.purpose), static_cast<char>(tag.part),
            static_cast<char>(tag.round)};
    appendRequest(key, message.action.request);
    if (!message.reply)
        return;
    key.append({static_cast<char>(message.reply->code), static_cast<char>(message.reply->children.size())})
        .append(message.reply->path);
    appendState(key, message.reply->stat);
    // A parent's counter is part of the state only in the replies where the exclusive recipe reads it.
    const bool ofParent = tag.purpose == locks::Purpose::Count;
    const auto& parent = ofParent ? message.reply->stat : message.reply->firstStat;
    key += static_cast<char>(parent.cversion);
    for (const auto& child : message.reply->children)
        key += child;
}

} // namespace

const locks::Status& Run::place() const
{
    return specimen.gate() ? *specimen.gate() : status();
}

bool Run::uses(std::string_view node) const
{
    const auto owns = [&](const locks::Status& part) { return part.phase != Phase::Done && part.node == node; };
    return owns(place()) || (specimen.lease() && owns(*specimen.lease()));
}

void Actor::step(std::size_t run, const Event& event)
{
    for (auto& action : runs[run].specimen.step(event))
        outbox.push_back(std::make_shared<const Message>(Message{run, std::move(action)}));
    if (runs[run].status().phase == Phase::Done)
        std::erase_if(watches, [&](const auto& watch) { return watch.first == run; });
}

void Actor::stepAll(const Event& event)
{
    for (std::size_t run = 0; run < runs.size(); ++run)
        step(run, event);
}

bool Actor::receive()
{
    const auto message = inbox.front();
    inbox.erase(inbox.begin());
    if (message->reply) {
        const auto& request = message->action.request;
        const std::pair watch(message->run, Watch{session, request.path, request.op == zk::Op::GetChildren});
        const auto position = std::lower_bound(watches.begin(), watches.end(), watch);
        if (request.watch == zk::Watch::Yes && leavesWatch(request.op, message->reply->code) &&
            (position == watches.end() || *position != watch))
            watches.insert(position, watch);
        step(message->run, Event::replied(message->action.tag, *message->reply));
        return false;
    }
    bool woke = false;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (std::erase_if(watches, [&](const auto& watch) {
                return watch.first == run && watch.second.isFiredBy(*message->event);
            }) == 0)
            continue;
        woke |= runs[run].status().isWokenBy(*message->event);
        step(run, Event::watched(*message->event));
    }
    return woke;
}

const Run* Actor::waiting() const
{
    return newestIn(*this, Phase::Acquiring);
}

const Run* Actor::holding() const
{
    return newestIn(*this, Phase::Holding);
}

void Actor::appendState(std::string& key) const
{
    key += {static_cast<char>(life), expired, static_cast<char>(runs.size())};
    if (life == Life::Crashed && expired)
        return;
    for (const auto& run : runs) {
        if (run.status().phase != Phase::Done)
            key += {static_cast<char>(run.lock), static_cast<char>(run.mode()), run.specimen.attempt().tryOnly,
                    run.removed};
        run.specimen.appendState(key);
    }
    for (const auto* box : {&outbox, &inbox}) {
        key += static_cast<char>(box->size());
        for (const auto& message : *box)
            appendMessage(key, *message);
    }
    for (const auto& watch : watches)
        key.append({static_cast<char>(watch.first), watch.second.children})
            .append(watch.second.path)
            .append(1, '\0');
}

} // namespace lockscope::model
