#include "lockscope/sim/trial/series.h"

#include "lockscope/base/text.h"

namespace lockscope::sim::trial {
namespace {

using Modes = std::vector<Mode>;

constexpr std::size_t a = 0;
constexpr std::size_t b = 1;
constexpr std::size_t c = 2;
constexpr auto writer = Mode::Exclusive;
constexpr auto reader = Mode::Shared;
// It outlasts the timeouts that tutorials give their waits.
constexpr std::chrono::seconds longHold{11};
// A client that polls has no last request.
constexpr int maxStruckRequests = 12;
// Each of these runs has to start another copy of the program.
constexpr int maxCrashedRequests = 5;

/// The clients ask one after the other, beginning with `first`.
void queueUp(Table& table, const Modes& modes, std::size_t first = 0)
{
    table.enter(first, modes.front());
    for (std::size_t place = 1; place < modes.size(); ++place) {
        table.ask((first + place) % modes.size(), modes[place]);
        table.settle();
    }
}

QString queueSentence(const Modes& modes, std::size_t first = 0)
{
    std::vector<std::pair<std::size_t, Mode>> asks;
    for (std::size_t place = 0; place < modes.size(); ++place)
        asks.emplace_back((first + place) % modes.size(), modes[place]);
    return orderSentence(asks);
}

RunOutcome contend(Table& table, int, Lesson& lesson)
{
    constexpr std::size_t rounds = 8;
    const Modes writers(4, writer);
    const bool isQueue = std::ranges::any_of(table.ground().wiretap().messagesAfter(0), [](const auto& message) {
        return message->request.mode == zk::CreateMode::EphemeralSequential;
    });
    // Each client holds first in its turn, so that a lock which sorts by name meets a name that comes earlier.
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto first = round % writers.size();
        const std::array newDigitAt{10, 100, 1000};
        table.beginRound(queueSentence(writers, first));
        if (round < newDigitAt.size()) {
            table.ground().raiseSequences(newDigitAt[round] - 2);
            if (isQueue)
                table.narrate(Text::tr("The sequence numbers are about to reach %1.").arg(newDigitAt[round]));
        }
        // Two in a queue that has not moved yet have most likely read the listing in a wrong order.
        lesson = isQueue ? Lesson::Sorting : Lesson::OneHolder;
        queueUp(table, writers, first);
        lesson = isQueue ? Lesson::Line : Lesson::OneHolder;
        table.endRound();
    }
    lesson = Lesson::OneHolder;
    for (std::size_t round = 0; round < rounds / 2; ++round) {
        table.beginRound(Text::tr("Four clients ask for the lock at the same moment."));
        for (std::size_t client = 0; client < writers.size(); ++client)
            table.ask(client);
        table.endRound();
    }
    return {};
}

RunOutcome holdLong(Table& table, int, Lesson&)
{
    const Modes writers(2, writer);
    table.beginRound(queueSentence(writers));
    queueUp(table, writers);
    table.narrate(Text::tr("A keeps the lock for %1 s.").arg(longHold.count()));
    table.linger(longHold);
    return {};
}

RunOutcome mixReaders(Table& table, int, Lesson&)
{
    RunOutcome outcome;
    for (const auto& modes :
         {Modes{reader, reader, writer}, Modes{writer, reader, reader}, Modes{writer, reader, writer},
          Modes{reader, writer, reader}, Modes{writer, writer, reader}}) {
        for (const bool isLastOutFirst : {true, false}) {
            table.beginRound(queueSentence(modes));
            queueUp(table, modes);
            if (modes[a] == reader && modes[b] == reader && table.isWaiting(b))
                outcome.note = {"readers-apart",
                                Text::tr("A reader waits for another reader, although no writer is there."),
                                Lesson::Readers};
            table.drain(isLastOutFirst);
            table.endRound();
        }
    }
    return outcome;
}

auto crashOf(std::size_t victim, const Modes& modes)
{
    return [=](Table& table, int, Lesson&) {
        table.beginRound(queueSentence(modes));
        queueUp(table, modes);
        table.narrate((table.isInside(victim) ? Text::tr("%1 crashes while it holds, and its session expires.")
                                              : Text::tr("%1 crashes while it waits, and its session expires."))
                          .arg(analysis::talk::clientName(victim)));
        table.crash(victim);
        table.settle();
        return RunOutcome();
    };
}

RunOutcome expireHolder(Table& table, int, Lesson&)
{
    const Modes writers(2, writer);
    table.beginRound(queueSentence(writers));
    queueUp(table, writers);
    table.narrate(Text::tr("A's session expires while it holds."));
    table.expire(a);
    RunOutcome outcome;
    if (!table.awaitLost(a))
        outcome.note = {
            "stale-holder",
            Text::tr("A holder stayed inside after its session had expired, while the next client entered. "
                     "Curator's own locks do so too. Say \"lost\" when the connection is lost, and stop "
                     "the work."),
            Lesson::FrozenHolder};
    table.narrate(Text::tr("B enters. Only then does A release, and C ask for the lock."));
    table.release(a);
    table.ask(c);
    table.settle();
    return outcome;
}

RunOutcome expireWaiter(Table& table, int, Lesson&)
{
    const Modes writers(2, writer);
    table.beginRound(queueSentence(writers));
    queueUp(table, writers);
    table.narrate(Text::tr("B's session expires while it waits."));
    table.expire(b);
    table.settle();
    // It must not enter. Whether it ever gets the lock after that is its own affair.
    table.crash(b);
    return {};
}

RunOutcome crashAheadOfHeldBack(Table& table, int run, Lesson&)
{
    table.beginRound(
        Text::tr("A holds and C waits. B asks, and one of its requests is held back until C has crashed."));
    table.enter(a);
    table.ask(c);
    table.settle();
    table.holdRequest(b, run);
    table.ask(b);
    table.settle();
    if (!table.isHeldBack(b))
        return {.hasStruck = false};
    table.crash(c);
    table.heal(b);
    table.settle();
    return {};
}

/// A part of B's turn, whose requests are struck one by one.
enum class Stretch : std::uint8_t { Queuing, Woken, Unopposed, Releasing };

auto holdingBack(Stretch stretch, Mode holder, Mode waiter)
{
    return [=](Table& table, int run, Lesson&) {
        if (stretch == Stretch::Unopposed) {
            table.beginRound(
                Text::tr("B asks for the free lock. One of its requests is held back, while A asks."));
        } else {
            table.beginRound(
                stretch == Stretch::Queuing
                    ? Text::tr("A holds, and B asks for the lock. One of B's requests is held back until A "
                               "has released.")
                    : Text::tr("A holds and B waits. A releases. One of B's next requests is held back, "
                               "while A asks again."));
            table.enter(a, holder);
        }
        if (stretch == Stretch::Woken) {
            table.ask(b, waiter);
            table.settle();
        }
        table.holdRequest(b, run);
        table.ask(b, waiter);
        if (stretch == Stretch::Woken)
            table.release(a);
        table.settle();
        if (stretch == Stretch::Queuing && !table.isHeldBack(b))
            return RunOutcome{.hasStruck = false};
        if (stretch == Stretch::Queuing) {
            table.release(a);
        } else {
            table.ask(a, holder);
            table.settle();
        }
        const bool hasStruck = table.heal(b);
        table.settle();
        return RunOutcome{hasStruck};
    };
}

auto losingReply(Stretch stretch, Mode mode)
{
    return [=](Table& table, int run, Lesson&) {
        bool hasStruck = false;
        const auto during = [&](Stretch part, const std::function<void()>& steps) {
            if (part == stretch)
                table.loseReply(b, run);
            steps();
            if (part == stretch)
                hasStruck = table.heal(b);
        };
        const auto askB = [&] {
            table.ask(b, mode);
            table.settle();
        };
        if (stretch == Stretch::Unopposed || stretch == Stretch::Releasing) {
            table.beginRound(stretch == Stretch::Unopposed
                                 ? Text::tr("B asks for the free lock.")
                                 : Text::tr("B holds and A waits. B releases, and asks again."));
            during(Stretch::Unopposed, [&] { table.enter(b, mode); });
        } else {
            table.beginRound(stretch == Stretch::Queuing ? Text::tr("A holds, and B asks for the lock.")
                                                         : Text::tr("A holds and B waits. A releases."));
            table.enter(a);
            during(Stretch::Queuing, askB);
            during(Stretch::Woken, [&] {
                table.release(a);
                table.awaitEntry();
            });
        }
        table.ask(a);
        table.settle();
        // A delete that is repeated can take the next holder's node, which shows when B asks again.
        during(Stretch::Releasing, [&] { table.release(b); });
        table.awaitEntry();
        askB();
        return RunOutcome{hasStruck};
    };
}

} // namespace

std::vector<Series> allSeries(const Options& options)
{
    std::vector<Series> all{{"contention", Lesson::Line, 4, contend}};
    const auto addWithReaders = [&](const Series& series) {
        if (options.hasReaders)
            all.push_back(series);
    };
    all.push_back({"long-hold", Lesson::Line, 2, holdLong});
    addWithReaders({"readers", Lesson::Readers, 3, mixReaders});
    all.push_back({"holder-crashes", Lesson::HolderCrashes, 3, crashOf(a, {writer, writer, writer})});
    addWithReaders({"holder-crashes", Lesson::HolderCrashes, 3, crashOf(b, {reader, reader, writer})});
    all.push_back({"waiter-crashes", Lesson::WaiterCrashes, 3, crashOf(b, {writer, writer, writer})});
    addWithReaders({"waiter-crashes", Lesson::WaiterCrashes, 3, crashOf(b, {writer, writer, reader})});
    all.push_back({"waiter-crashes", Lesson::WaiterCrashes, 3, crashAheadOfHeldBack, maxCrashedRequests});
    all.push_back({"session-expires", Lesson::FrozenHolder, 3, expireHolder});
    all.push_back({"session-expires", Lesson::WaiterCrashes, 2, expireWaiter});

    for (const auto stretch : {Stretch::Queuing, Stretch::Unopposed, Stretch::Woken}) {
        const auto lesson = stretch == Stretch::Queuing ? Lesson::MissedWakeUp : Lesson::OneHolder;
        all.push_back({"request-held-back", lesson, 2, holdingBack(stretch, writer, writer), maxStruckRequests});
        addWithReaders({"request-held-back", lesson, 2, holdingBack(stretch, writer, reader), maxStruckRequests});
        addWithReaders({"request-held-back", lesson, 2, holdingBack(stretch, reader, writer), maxStruckRequests});
    }
    for (const auto stretch : {Stretch::Unopposed, Stretch::Queuing, Stretch::Woken, Stretch::Releasing}) {
        all.push_back({"reply-lost", Lesson::LostReply, 2, losingReply(stretch, writer), maxStruckRequests});
        addWithReaders({"reply-lost", Lesson::LostReply, 2, losingReply(stretch, reader), maxStruckRequests});
    }
    return all;
}

QString whatIsTried(const QString& trial)
{
    const QHash<QString, QString> sentences{
        {"contention",
         Text::tr(
             "Four clients took turns for twelve rounds, and the sequence numbers gained a digit three times.")},
        {"long-hold",
         Text::tr("The holder kept the lock for %1 s while another client waited.").arg(longHold.count())},
        {"readers", Text::tr("Three clients asked to read and to write, in five orders.")},
        {"holder-crashes", Text::tr("The holder crashed while others waited.")},
        {"waiter-crashes",
         Text::tr("A waiter in the middle of the queue crashed, also while the next one was joining.")},
        {"session-expires", Text::tr("The holder's session expired, and it released after the next client had "
                                     "entered. A waiter's session expired too.")},
        {"request-held-back",
         Text::tr("Each request of a waiter in turn was held back, while another client released or asked.")},
        {"reply-lost", Text::tr("Each reply of an acquire and of a release in turn was lost.")}};
    return sentences.value(trial);
}

} // namespace lockscope::sim::trial
