#pragma once

#include "lockscope/sim/trial/ground.h"
#include "lockscope/sim/trial/seat.h"
#include "lockscope/sim/trial/trial.h"

namespace lockscope::sim::trial {

/// What a step throws when the lock has broken a promise.
struct Failure {
    Property property;
    QStringList sentences;
};

/// "The clients ask for the lock in this order: A to read, B to write."
QString orderSentence(const std::vector<std::pair<std::size_t, Mode>>& asks);

/// A few copies of the program on a server of their own. It tells them what to do, and judges them by what they
/// say: a client is inside from its `acquired` until it is told to release. The steps do nothing to a client that
/// is in no state for them. They throw Failure, and Error once stop is requested.
class Table {
public:
    using Duration = Patience::Duration;
    /// How long a client may take to answer, or to enter a free lock.
    static constexpr std::chrono::seconds limit{10};

    Table(const Options& options, std::stop_token stop) : m_options(options), m_stop(stop), m_ground(stop) {}

    /// Starts the clients that are missing or spent, and returns them. Throws NeverReady too.
    std::vector<std::size_t> seat(std::size_t clients);
    /// Ends all clients, and deletes their nodes.
    void clear();
    /// All clients are idle, and the story and the chart begin here.
    void beginRound(const QString& setting);
    void narrate(const QString& sentence) { m_story << sentence; }

    void ask(std::size_t client, Mode mode = Mode::Exclusive);
    /// Asks, and waits until the client is inside.
    void enter(std::size_t client, Mode mode = Mode::Exclusive);
    /// Waits until each client that has asked is inside or waits.
    void settle();
    /// Waits until someone is inside, if anyone waits.
    void awaitEntry();
    void release(std::size_t client);
    /// Lets every client have its turn. Where several are inside, the last to enter leaves first, or else the
    /// first.
    void drain(bool isLastOutFirst = true);
    /// Ends the faults, and checks that the lock is free and still works.
    void endRound();

    /// Nothing happens for that long. A client that gives up meanwhile is not to blame.
    void linger(Duration length);
    void crash(std::size_t client);
    void expire(std::size_t client);
    /// Waits a while for a client whose session has expired to say so.
    bool awaitLost(std::size_t client);
    /// These strike the client's request after the next `skip`.
    void holdRequest(std::size_t client, int skip);
    void loseReply(std::size_t client, int skip);
    /// Ends the fault of `holdRequest` or `loseReply`. Returns true if it had struck.
    bool heal(std::size_t client);

    [[nodiscard]] bool isInside(std::size_t client) const { return m_seats[client].state == Seat::State::Inside; }
    [[nodiscard]] bool isWaiting(std::size_t client) const
    {
        return m_seats[client].state == Seat::State::Waiting;
    }
    [[nodiscard]] bool isHeldBack(std::size_t client) const { return m_seats[client].heldSince.has_value(); }
    [[nodiscard]] Ground& ground() { return m_ground; }
    /// The round's story, chart and output. If the trial `hasFaults` and none has struck yet, the story says so.
    [[nodiscard]] Finding findingOf(const Failure& failure, Lesson lesson, bool hasFaults) const;
    /// The most waiters that one event has woken.
    [[nodiscard]] int largestHerd() const { return m_largestHerd; }
    [[nodiscard]] bool hasSeenPolling() const { return m_hasSeenPolling; }

private:
    using Presence = analysis::talk::Conversation::Presence;

    /// Returns false if the time runs out first.
    bool await(Duration longest, const std::function<bool()>& isDone);
    void listen();
    void hearMessages();
    void hearWord(std::size_t client, Program::Word word);
    void hearEntry(std::size_t client);
    void hearEnd(std::size_t client);
    void mindConnection(std::size_t client);
    void endSessions(Seat& seat, const std::vector<zk::SessionId>& sessions);
    void record(std::size_t client, const QString& text, Presence presence, bool isFault = false);
    [[nodiscard]] std::vector<std::size_t> clientsThatAre(Seat::State state) const;
    /// Names the first node that an idle client has left behind. Empty if there is none.
    QStringList orphanSentences();
    [[noreturn]] void failAsStuck(std::size_t client);

    const Options& m_options;
    const std::stop_token m_stop;
    Ground m_ground;
    std::vector<Seat> m_seats;
    Patience m_clock;
    std::uint64_t m_heardUpTo = 0;
    /// The ephemeral nodes that the programs keep for as long as they run.
    std::set<std::string> m_standingNodes;

    std::uint64_t m_roundBegan = 0;
    QStringList m_story;
    std::vector<std::pair<std::size_t, Mode>> m_asks;
    bool m_hasHadFault = false;
    bool m_hasHeldBack = false;
    bool m_hasStruck = false; ///< Since a fault was last prepared.
    int m_entries = 0;
    std::map<std::string, std::set<std::size_t>> m_wokenBy; ///< For each event since the latest release.
    int m_largestHerd = 0;
    bool m_hasSeenPolling = false;
};

} // namespace lockscope::sim::trial
