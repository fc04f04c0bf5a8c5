#include "lockscope/model/actors/machine_actor.h"

#include "lockscope/analysis/talk/message.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"
#include "lockscope/model/actors/listing.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::model {
namespace {

using locks::Event;
using locks::Phase;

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
    const auto& tag = *message.tag;
    key += {'r', static_cast<char>(message.run), static_cast<char>(tag.purpose), static_cast<char>(tag.part),
            static_cast<char>(tag.round)};
    appendRequest(key, message.request);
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

void MachineActor::acquire(bool triesOnly)
{
    if (const auto held = newestIn(Phase::Holding); held && isReentrant(m_setup->recipe)) {
        ++m_runs[*held].depth;
        return summarise();
    }
    const auto identity = identityOf(m_client);
    const auto id = QString("%1%2-0000-4000-8000-000000000000")
                        .arg(fromUtf8(identity.id))
                        .arg(m_runs.size(), 4, 16, QChar('0'))
                        .toStdString();
    const auto attempt = std::make_shared<const locks::Attempt>(
        locks::Attempt{.spec = {m_setup->recipe, m_setup->path, "stock", m_setup->capacity()},
                       .mode = mode,
                       .id = id,
                       .host = identity.name,
                       .record = OwnerRecord{.id = id, .host = identity.name}.encode(),
                       .tryOnly = triesOnly,
                       .longQueue = m_setup->longQueue});
    m_runs.push_back({attempt, machineWith(m_setup->flaw, attempt)});
    step(m_runs.size() - 1, {Event::Kind::Start});
}

void MachineActor::release()
{
    const auto run = newestIn(Phase::Holding).value();
    if (--m_runs[run].depth == 0)
        step(run, Event::stop(locks::Outcome::Released));
    else
        summarise();
}

void MachineActor::giveUp()
{
    step(newestIn(Phase::Acquiring).value(), Event::stop(locks::Outcome::Cancelled));
}

void MachineActor::receive(const Message& message)
{
    if (message.reply) {
        const auto& request = message.request;
        if (analysis::talk::setsWatch(request, message.reply->code)) {
            const std::pair watch(message.run, Watch{session, request.path, request.op == zk::Op::GetChildren});
            const auto position = std::lower_bound(m_watches.begin(), m_watches.end(), watch);
            if (position == m_watches.end() || *position != watch)
                m_watches.insert(position, watch);
        }
        return step(message.run, Event::replied(*message.tag, *message.reply));
    }
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const auto hasFired = [&](const auto& watch) {
            return watch.first == run && watch.second.isFiredBy(*message.event);
        };
        if (std::erase_if(m_watches, hasFired) > 0)
            step(run, Event::watched(*message.event));
    }
}

// On reconnecting, a client names the watches it knows of, and is told how things stand now for those that it
// missed.
void MachineActor::reconnect(Server& server)
{
    const auto lost = std::exchange(inbox, {});
    outbox.clear();
    server.dropWatches(session);
    for (const auto& entry : m_watches) {
        const auto& watch = entry.second;
        if (std::ranges::none_of(
                lost, [&](const auto& message) { return message->event && watch.isFiredBy(*message->event); })) {
            server.addWatch(watch);
            continue;
        }
        auto change = zk::Change::Deleted;
        if (server.find(watch.path))
            change = watch.children ? zk::Change::ChildrenChanged : zk::Change::DataChanged;
        inbox.push_back(std::make_shared<const Message>(Message{.event = zk::WatchEvent{change, watch.path}}));
    }
    const auto waiting = newestIn(Phase::Acquiring);
    if (m_setup->flaw == Flaw::BlindRetry && waiting && current().status().node.empty()) {
        m_runs[*waiting].machine = machineWith(m_setup->flaw, m_runs[*waiting].attempt);
        return step(*waiting, {Event::Kind::Start});
    }
    stepAll({Event::Kind::Disconnected});
}

void MachineActor::step(std::size_t run, const Event& event)
{
    auto& machine = m_runs[run].machine;
    for (auto& action : machine.step(event))
        outbox.push_back(std::make_shared<const Message>(Message{std::move(action.request), action.tag, run}));
    if (machine.status().phase == Phase::Done)
        std::erase_if(m_watches, [&](const auto& watch) { return watch.first == run; });
    summarise();
}

void MachineActor::stepAll(const Event& event)
{
    for (std::size_t run = 0; run < m_runs.size(); ++run)
        step(run, event);
}

void MachineActor::summarise()
{
    if (newestIn(Phase::Acquiring))
        task = Task::Acquire;
    else
        task = newestIn(Phase::Leaving) ? Task::Release : Task::None;
    holds = 0;
    for (const auto& run : m_runs) {
        if (run.machine.status().phase == Phase::Holding) {
            holds += run.depth;
            token = run.machine.status().token;
        }
    }
    const auto& machine = current();
    isAsleep = task == Task::Acquire && machine.status().step == locks::Step::Wait;
    isPastTheGate = machine.gate() && machine.gate()->phase != Phase::Acquiring;
}

std::optional<std::size_t> MachineActor::newestIn(Phase phase) const
{
    for (auto run = m_runs.size(); run-- > 0;)
        if (m_runs[run].machine.status().phase == phase)
            return run;
    return {};
}

const locks::Machine& MachineActor::current() const
{
    for (const auto phase : {Phase::Acquiring, Phase::Holding})
        if (const auto run = newestIn(phase))
            return m_runs[*run].machine;
    return m_runs.back().machine;
}

bool MachineActor::uses(std::string_view node) const
{
    const auto owns = [&](const locks::Status* part) {
        return part && part->phase != Phase::Done && part->node == node;
    };
    // A message that is on its way may yet tell it of the node.
    return !isQuiet() || std::ranges::any_of(m_runs, [&](const Run& run) {
        return owns(&run.machine.status()) || owns(run.machine.gate()) || owns(run.machine.lease());
    });
}

const Znode* MachineActor::nodeIn(const Server& server) const
{
    const auto* node = task == Task::Acquire || isInside() ? server.find(current().status().node) : nullptr;
    return node && node->stat.ephemeralOwner == session ? node : nullptr;
}

int MachineActor::line() const
{
    return isBusy() ? lineInListing(*m_setup, current()) : 0;
}

std::vector<script::Variable> MachineActor::variables() const
{
    if (!isBusy())
        return {};
    const auto& status = current().status();
    const auto quoted = [](const std::string& path) {
        return path.empty() ? "nil" : '"' + escapeForDisplay(zk::nodeName(path)) + '"';
    };
    return {{"node", quoted(status.node)}, {"waitsFor", quoted(status.waitsFor)}};
}

void MachineActor::appendState(std::string& key) const
{
    for (const auto& run : m_runs) {
        if (run.machine.status().phase != Phase::Done)
            key += {static_cast<char>(run.attempt->mode), run.attempt->tryOnly};
        run.machine.appendState(key);
    }
    for (const auto* box : {&outbox, &inbox}) {
        key += static_cast<char>(box->size());
        for (const auto& message : *box)
            appendMessage(key, *message);
    }
    for (const auto& watch : m_watches)
        key.append({static_cast<char>(watch.first), watch.second.children})
            .append(watch.second.path)
            .append(1, '\0');
}

} // namespace lockscope::model
