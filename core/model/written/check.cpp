#include "lockscope/model/written/check.h"

#include "lockscope/base/text.h"
#include "lockscope/model/fingerprints.h"
#include "lockscope/zk/error.h"

namespace lockscope::model {
namespace {

using Kind = Move::Kind;
using Task = ScriptClient::Task;

// A client that has made this many calls is run alone for a while, to find an endless loop before the search has
// spent its states on it.
constexpr int callsBeforeSuspicion = 8;

/// One decision of the scheduler. Messages arrive at once, since a late one only keeps its own client waiting.
struct Choice {
    Move move{};
    bool isFault = false;
    bool isAppliedFirst = false; ///< For a lost reply: the server has carried out the request.
};

struct State {
    ScriptWorld world;
    int faultsLeft;
    std::size_t origin = 0;
};

class Search {
public:
    Search(const script::ScriptPointer& script, const CheckBounds& bounds)
        : m_start({script, bounds.clients, false}), m_bounds(bounds)
    {
        admit({m_start, bounds.faults}, 0, {});
    }

    Exploration run(const std::stop_token& stop, const std::function<void(std::size_t)>& onProgress)
    {
        for (std::size_t expanded = 1; !m_frontier.empty() && !m_breach; ++expanded, m_frontier.pop_front()) {
            if (stop.stop_requested() || m_seen.size() >= m_bounds.maxStates)
                return {m_seen.size()};
            if (onProgress && expanded % 1024 == 0)
                onProgress(m_seen.size());
            const auto& state = m_frontier.front();
            for (const auto& choice : choicesIn(state)) {
                auto next = state;
                advance(next, choice, nullptr);
                admit(std::move(next), state.origin, choice);
                if (m_breach)
                    break;
            }
        }
        return {m_seen.size(), !m_breach, m_breach, m_breach ? traceToLast() : std::vector<Move>()};
    }

private:
    [[nodiscard]] bool offers(FaultKind kind) const { return std::ranges::count(m_bounds.kinds, kind) > 0; }

    [[nodiscard]] std::vector<Choice> choicesIn(const State& state) const
    {
        const auto& world = state.world;
        std::vector<Choice> choices;
        const auto offer = [&](bool isWanted, Choice choice) {
            if (isWanted && world.allows(choice.move))
                choices.push_back(choice);
        };
        for (std::uint8_t index = 0; index < world.size(); ++index) {
            const auto& client = world.client(index);
            const bool isNew = client.acquires == 0;
            const bool nestsNext = m_bounds.reentrant && index == 0 && client.acquires == 1 && client.isInside();
            const bool writesNext = m_bounds.demands.safeWrites && world.allows({Kind::Write, index});
            offer(isNew || nestsNext, {{Kind::Acquire, index, 0, nestsNext ? client.mode : Mode::Exclusive}});
            offer(isNew && m_bounds.readers, {{Kind::Acquire, index, 0, Mode::Shared}});
            offer(true, {{Kind::Apply, index}});
            offer(writesNext, {{Kind::Write, index}});
            offer(!nestsNext && !writesNext, {{Kind::Release, index}});
            offer(true, {{Kind::Resume, index}});
        }
        for (std::uint8_t index = 0; state.faultsLeft > 0 && index < world.size(); ++index) {
            const auto& client = world.client(index);
            offer(offers(FaultKind::Crash), {{Kind::Crash, index}, true});
            offer(offers(FaultKind::LoseReply), {{Kind::Drop, index}, true, true});
            offer(offers(FaultKind::LoseReply), {{Kind::Drop, index}, true});
            offer(offers(FaultKind::Cancel), {{Kind::Cancel, index}, true});
            offer(offers(FaultKind::Delete), {{Kind::Remove, index}, true});
            offer(offers(FaultKind::Freeze) && client.isInside() && client.task == Task::None,
                  {{Kind::Freeze, index}, true});
        }
        return choices;
    }

    static void advance(State& state, const Choice& choice, std::vector<Move>* trace)
    {
        auto& world = state.world;
        const auto play = [&](const Move& move) {
            if (!world.allows(move))
                return false;
            world.play(move);
            if (trace)
                trace->push_back(move);
            return true;
        };
        const auto client = choice.move.client;
        if (choice.isAppliedFirst)
            play({Kind::Apply, client});
        play(choice.move);
        // A silent client whose session expires later is one that is not scheduled for a while.
        if (choice.move.kind == Kind::Crash || choice.move.kind == Kind::Freeze)
            play({Kind::Expire, client});
        // A frozen process carries on before it hears the news.
        if (choice.move.kind == Kind::Resume)
            play({Kind::Write, client});
        state.faultsLeft -= choice.isFault;
        for (std::size_t i = 0; i < world.size(); ++i)
            while (play({Kind::Deliver, static_cast<std::uint8_t>((client + i) % world.size())})) {
            }
    }

    void admit(State state, std::size_t previous, const Choice& choice)
    {
        m_breach = findBreach(state.world, m_bounds.demands);
        m_key.assign(1, static_cast<char>(state.faultsLeft));
        state.world.appendState(m_key);
        if (!m_seen.insert(m_key) && !m_breach)
            return;
        state.origin = m_origins.size();
        m_origins.emplace_back(previous, choice);
        const auto client = choice.move.client;
        if (const int calls = state.world.client(client).trace->callsInFunction;
            !m_breach && calls > 0 && calls % callsBeforeSuspicion == 0)
            for (auto alone = state; alone.world.allows({Kind::Apply, client});)
                advance(alone, {{Kind::Apply, client}}, nullptr);
        m_frontier.push_back(std::move(state));
    }

    [[nodiscard]] std::vector<Move> traceToLast() const
    {
        std::deque<Choice> choices;
        for (auto origin = m_origins.size() - 1; origin != 0; origin = m_origins[origin].first)
            choices.push_front(m_origins[origin].second);
        State state{m_start, m_bounds.faults};
        std::vector<Move> trace;
        for (const auto& choice : choices)
            advance(state, choice, &trace);
        return trace;
    }

    const ScriptWorld m_start;
    const CheckBounds m_bounds;
    std::deque<State> m_frontier;
    std::deque<std::pair<std::size_t, Choice>> m_origins;
    Fingerprints m_seen;
    std::optional<Breach> m_breach;
    std::string m_key;
};

QString titleOf(FaultKind kind)
{
    switch (kind) {
    case FaultKind::Crash: return Text::tr("a crash");
    case FaultKind::LoseReply: return Text::tr("a lost reply");
    case FaultKind::Cancel: return Text::tr("a waiter that gives up");
    case FaultKind::Delete: return Text::tr("a node deleted by an operator");
    case FaultKind::Freeze: break;
    }
    return Text::tr("a frozen holder");
}

} // namespace

QStringList faultKindNames()
{
    return {"crash", "lose-reply", "cancel", "delete", "freeze"};
}

FaultKind parseFaultKind(const QString& name)
{
    const auto index = faultKindNames().indexOf(name.trimmed().toLower());
    if (index < 0)
        throw Error(Cause::BadArgument, Text::tr("There is no fault \"%1\". Choose from: %2.")
                                            .arg(name.left(40), faultKindNames().join(", "))
                                            .toStdString());
    return static_cast<FaultKind>(index);
}

CheckBounds CheckBounds::with(const script::Script& script) const
{
    auto bounds = *this;
    bounds.readers |= script.readers;
    bounds.reentrant |= script.reentrant;
    bounds.demands.fair |= script.fair;
    bounds.demands.safeWrites |= std::ranges::count(kinds, FaultKind::Freeze) > 0;
    return bounds;
}

QString CheckBounds::proofText(std::size_t states) const
{
    QStringList proved{readers ? Text::tr("a writer is always alone inside")
                       : faults > 0 && std::ranges::count(kinds, FaultKind::Freeze) > 0
                           ? Text::tr("never two inside with live sessions")
                           : Text::tr("never two inside"),
                       Text::tr("nobody stuck"), Text::tr("no node left behind")};
    for (const auto& demand : {std::pair(demands.fair, Text::tr("first come, first served")),
                               {demands.noHerd, Text::tr("no herd")},
                               {demands.readersShare, Text::tr("readers share")},
                               {demands.safeWrites, Text::tr("no lost update")},
                               {reentrant, Text::tr("a holder can acquire again")}})
        if (demand.first)
            proved << demand.second;
    QStringList tried;
    QStringList untried;
    for (int index = 0; index < faultKindNames().size(); ++index) {
        const auto kind = static_cast<FaultKind>(index);
        (faults > 0 && std::ranges::count(kinds, kind) > 0 ? tried : untried) << titleOf(kind);
    }
    const auto list = [](const QStringList& items) {
        return items.join(Text::tr("; ", "between the items of a list"));
    };
    QStringList sentences{
        Text::tr("Proved for every schedule of %n client(s), each taking the lock once (%L1 states): %2.", nullptr,
                 clients)
            .arg(states)
            .arg(list(proved))};
    if (!tried.isEmpty())
        sentences << Text::tr("With up to %n fault(s): %1.", nullptr, faults).arg(list(tried));
    if (!untried.isEmpty())
        sentences << Text::tr("Not tried: %1.").arg(list(untried));
    return sentences.join(' ');
}

Exploration check(const script::ScriptPointer& script, const CheckBounds& bounds, const std::stop_token& stop,
                  const std::function<void(std::size_t)>& onProgress)
{
    return Search(script, bounds).run(stop, onProgress);
}

} // namespace lockscope::model
