#pragma once

#include "lockscope/analysis/talk/heard_lock.h"
#include "lockscope/analysis/talk/speaker_names.h"
#include "lockscope/sim/scenario.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <map>
#include <set>

namespace lockscope::ui {

class Workspace;

/// What the sandbox's proxy hears, joined with the locks that the window shows.
class Listening : public QObject {
    Q_OBJECT

public:
    /// A session of an outside program.
    struct Guest {
        zk::SessionId session;
        QString name;
        bool isConnected;
        std::optional<sim::Fault> fault{};
        std::optional<analysis::State> state{}; ///< In any lock. A hold counts before a wait.
    };

    explicit Listening(Workspace& workspace);

    /// Whether the window shows the sandbox as it is now.
    [[nodiscard]] bool isOn() const;
    /// The lock as it is, with no watches, unless this is on. It may be null.
    analysis::talk::HeardLock heard(const analysis::LockPointer& lock);
    /// The locks in which a waiter is marked.
    [[nodiscard]] const std::vector<std::string>& markedLocks() const { return m_marked; }
    /// How many sessions wait for each lock whose waiters have no nodes.
    [[nodiscard]] const std::map<std::string, int>& unqueuedWaiters() const { return m_unqueued; }
    [[nodiscard]] const std::vector<Guest>& guests() const { return m_guests; }
    [[nodiscard]] const analysis::talk::SpeakerNames& names() const { return m_names; }

    /// For the faults of the network, and for healing.
    void inject(sim::Fault fault, zk::SessionId guest);
    void endSession(zk::SessionId guest);

Q_SIGNALS:
    void changed();

private:
    struct Reading {
        analysis::LockPointer seen;
        analysis::talk::HeardLock heard;
        bool isCurrent = false;
    };

    void restart();
    void poll();
    /// Returns what each session does in the locks.
    std::map<zk::SessionId, analysis::State> readLocks();
    void readGuests(const std::map<zk::SessionId, analysis::State>& states);

    Workspace& m_workspace;
    const void* m_wiretap = nullptr;
    QTimer m_poll;
    std::uint64_t m_latestNumber = 0;
    Time m_latestAt{};
    analysis::talk::WatchReader m_reader;
    analysis::talk::SpeakerNames m_names;
    std::map<std::string, Reading> m_readings;
    std::vector<std::string> m_marked;
    std::map<std::string, int> m_unqueued;
    std::vector<Guest> m_guests;
    /// These stay among the guests until they are healed, because they cannot learn that they have expired.
    std::set<zk::SessionId> m_cutOff;
    bool m_hasShownGuestsLock = false;
};

} // namespace lockscope::ui
