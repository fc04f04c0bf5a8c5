#include "ui/state/listening.h"

#include "lockscope/base/assign.h"
#include "lockscope/sim/saboteur.h"
#include "ui/state/workspace.h"

#include <algorithm>

namespace lockscope::ui {

using namespace std::chrono_literals;
using analysis::talk::Speaker;
using analysis::talk::Speakers;

Listening::Listening(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_poll, &QTimer::timeout, this, &Listening::poll);
    connect(&workspace.ensemble(), &Ensemble::changed, this, [this] {
        if (assignIfDifferent(m_wiretap, static_cast<const void*>(m_workspace.ensemble().wiretap().get())))
            restart();
    });
}

void Listening::restart()
{
    m_latestNumber = 0;
    m_reader = {};
    m_names = {};
    m_readings.clear();
    m_marked.clear();
    m_unqueued.clear();
    m_guests.clear();
    m_cutOff.clear();
    m_hasShownGuestsLock = false;
    if (m_wiretap)
        m_poll.start(200ms);
    else
        m_poll.stop();
}

bool Listening::isOn() const
{
    return m_workspace.ensemble().wiretap() && m_workspace.isLive();
}

analysis::talk::HeardLock Listening::heard(const analysis::LockPointer& lock)
{
    if (!lock || !isOn())
        return {lock};
    auto& reading = m_readings[lock->path];
    if (reading.isCurrent && reading.seen == lock)
        return reading.heard;
    auto heard = m_workspace.ensemble().wiretap()->read(
        [&](const Speakers& speakers) { return m_reader.read(lock, speakers, now()); });
    // The views take a new copy for a change, and would start to animate it.
    const auto session = &analysis::Contender::ephemeralOwner;
    if (reading.seen == lock &&
        std::ranges::equal(heard.lock->contenders, reading.heard.lock->contenders, {}, session, session))
        heard.lock = reading.heard.lock;
    reading = {lock, heard, true};
    return heard;
}

void Listening::poll()
{
    if (assignIfDifferent(m_latestNumber, m_workspace.ensemble().wiretap()->latestNumber()))
        m_latestAt = now();
    // Marks come and go for a while after the last message, and a session that is away expires in silence.
    if (now() > m_latestAt + Speaker::afterglow + 1s && std::ranges::all_of(m_guests, &Guest::isConnected))
        return;
    std::erase_if(m_readings, [](const auto& entry) { return !entry.second.isCurrent; });
    for (auto& entry : m_readings)
        entry.second.isCurrent = false;
    m_workspace.ensemble().wiretap()->read([this](const Speakers& speakers) { m_names.learn(speakers); });
    readGuests(readLocks());
    m_reader.forgetBefore(now() - 1s);
    Q_EMIT changed();
}

std::map<zk::SessionId, analysis::State> Listening::readLocks()
{
    std::map<zk::SessionId, analysis::State> states;
    m_marked.clear();
    m_unqueued.clear();
    for (const auto& seen : m_workspace.snapshot()->locks) {
        const bool hidesWaiters = seen->holding > 0 && seen->dialect->layout == analysis::Layout::Node;
        const auto lock = seen->waiting > 0 || hidesWaiters ? heard(seen) : analysis::talk::HeardLock{seen};
        m_names.learn(*lock.lock);
        if (hidesWaiters && isOn())
            m_unqueued[seen->path] = lock.lock->waiting;
        // A client may well try a single node again and again, with no watch.
        if (!hidesWaiters && std::ranges::any_of(lock.watching, &analysis::talk::Watching::isMarked))
            m_marked.push_back(seen->path);
        for (const auto& contender : lock.lock->contenders) {
            auto& state = states.try_emplace(contender.session(), contender.state).first->second;
            state = std::min(state, contender.state);
        }
    }
    return states;
}

void Listening::readGuests(const std::map<zk::SessionId, analysis::State>& states)
{
    const auto& ensemble = m_workspace.ensemble();
    m_guests.clear();
    std::string latestNode;
    ensemble.wiretap()->read([&](const Speakers& speakers) {
        for (const auto& entry : speakers) {
            const auto& speaker = entry.second;
            if (speaker.party != analysis::talk::outsideParty ||
                (!speaker.isAlive(now()) && !m_cutOff.contains(speaker.session)))
                continue;
            m_guests.push_back({speaker.session, m_names.of(speaker.session), speaker.isConnected()});
            if (!speaker.latestNode.empty())
                latestNode = speaker.latestNode;
        }
    });
    for (auto& guest : m_guests) {
        if (const auto state = states.find(guest.session); state != states.end())
            guest.state = state->second;
        const auto conditions = ensemble.door()->conditions(guest.session);
        if (conditions.cut)
            guest.fault = sim::Fault::Cut;
        else if (conditions.latency > 0ms)
            guest.fault = sim::Fault::Latency;
        else if (conditions.toLose)
            guest.fault = sim::Fault::LoseReply;
    }

    if (m_guests.empty())
        m_hasShownGuestsLock = false;
    // The lock is the node itself, its parent or, in a semaphore, the parent's parent.
    for (std::string_view path = latestNode; !m_hasShownGuestsLock && path.size() > 1;
         path = zk::parentPath(path)) {
        m_hasShownGuestsLock = m_workspace.snapshot()->lockAt(path) != nullptr;
        if (m_hasShownGuestsLock && isOn())
            m_workspace.navigation().suggest(std::string(path));
    }
}

void Listening::inject(sim::Fault fault, zk::SessionId guest)
{
    const auto& door = m_workspace.ensemble().door();
    if (!door)
        return;
    if (fault == sim::Fault::Heal) {
        door->heal(guest);
        m_cutOff.erase(guest);
    } else {
        sim::strikeRoute(fault, *door, guest);
    }
    if (fault == sim::Fault::Cut)
        m_cutOff.insert(guest);
    m_latestAt = now();
    poll();
}

void Listening::endSession(zk::SessionId guest)
{
    const auto& ensemble = m_workspace.ensemble();
    if (!ensemble.door())
        return;
    m_cutOff.erase(guest);
    const auto end = [guest, door = ensemble.door(), wiretap = ensemble.wiretap()] {
        door->endSession(guest);
        wiretap->hear(
            {.what = analysis::talk::Message::What::Fault, .session = guest, .text = tr("its session is ended")});
        return true;
    };
    inBackground(
        this, end, [](bool) {}, [this](const QString& failure) { Q_EMIT m_workspace.notice(failure, true); });
}

} // namespace lockscope::ui
