#pragma once

#include "lockscope/admin/profiles.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/monitor/monitor.h"
#include "lockscope/sandbox/sandbox.h"
#include "ui/state/jobs/job.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <memory>
#include <optional>
#include <vector>

namespace lockscope::ui {

/// The window's one connection: to its own sandbox or to an outside ensemble. No call waits.
class Ensemble : public QObject {
    Q_OBJECT

public:
    Ensemble();
    ~Ensemble() override;

    void startSandbox(int nodes, std::vector<std::string> roots = {});
    /// Starts read-only. Throws Error or FileError, with nothing changed, if the profile cannot be used. `origin`
    /// is the saved profile that this one was made from, if any.
    void connectTo(admin::Profile profile, const admin::Secrets& secrets = {},
                   std::optional<admin::Profile> origin = {});
    /// How `connectTo` would connect. Throws as it does.
    static zk::SessionOptions sessionFor(const admin::Profile& profile, const admin::Secrets& secrets);
    void close();

    [[nodiscard]] bool isOpen() const { return m_monitor != nullptr; }
    /// Connected to an ensemble that is not our own sandbox.
    [[nodiscard]] bool isOutside() const { return isOpen() && !m_sandbox; }
    [[nodiscard]] bool isStarting() const { return m_starting.isRunning(); }
    /// Why the sandbox did not start, or has stopped.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] const admin::Profile& profile() const { return m_profile; }
    /// Without the servers, if they came from a properties file.
    [[nodiscard]] admin::Profile profileAsTyped() const;
    /// The saved profile that the connection was made from, as it was then.
    [[nodiscard]] const std::optional<admin::Profile>& origin() const { return m_origin; }
    [[nodiscard]] const admin::Access& access() const { return m_access; }
    /// Null for an outside ensemble.
    [[nodiscard]] const std::shared_ptr<sandbox::Sandbox>& sandbox() const { return m_sandbox; }
    /// The way into the sandbox for outside programs, and what hears them and the simulated clients. Null for an
    /// outside ensemble.
    [[nodiscard]] const std::shared_ptr<sandbox::Route>& door() const { return m_door; }
    [[nodiscard]] const std::shared_ptr<sandbox::Wiretap>& wiretap() const { return m_wiretap; }
    /// The port that the user chose for the door, or 0.
    static std::uint16_t chosenPort();
    /// Moves the door there, now and in later sandboxes. Throws Error, with nothing changed, if the port is taken.
    void choosePort(std::uint16_t port);
    /// Null while closed.
    [[nodiscard]] monitor::Monitor* monitor() const { return m_monitor.get(); }
    [[nodiscard]] const std::shared_ptr<history::Recorder>& recorder() const { return m_recorder; }
    [[nodiscard]] Micros longHold() const { return m_longHold; }
    [[nodiscard]] bool isPaused() const { return m_paused; }

    /// The name of a saved read-only profile that has one of these servers, however we connected. Otherwise empty.
    [[nodiscard]] QString matchingReadOnlyProfile() const;
    /// Tells the connection that it has been saved as this profile, so that later rules go there too.
    void adoptSavedProfile(const admin::Profile& saved);
    /// A profile that is marked read-only stays so.
    void allowChanges(bool allowed);
    /// Throws Error if it is no path. Returns it cleaned.
    std::string watch(const std::string& path);
    void unwatch(const std::string& root);
    /// Changes the rule for a path, here and in the saved profile if there is one. Reports the result as a notice.
    void changeRules(const std::vector<std::string>& paths,
                     const std::function<void(analysis::PathSettings&)>& edit);
    void changeRule(const std::string& path, const std::function<void(analysis::PathSettings&)>& edit)
    {
        changeRules({path}, edit);
    }
    void setLongHold(Micros threshold);
    void setPaused(bool paused);
    /// Throws FileError.
    void startRecording(const QString& file);
    void stopRecording();

Q_SIGNALS:
    /// Before the connection goes, so that its users can let go.
    void closing();
    void opened();
    void changed();
    void snapshotReady();
    void notice(const QString& message, bool isTrouble);

private:
    void open();
    void openDoor(std::uint16_t port);
    void setFailure(const QString& failure);
    /// Returns what to tell the user. Throws FileError.
    QString saveRules(const admin::Profile& before);

    admin::Profile m_profile;
    std::optional<admin::Profile> m_origin;
    bool m_serversAreInFile = false;
    admin::Access m_access;
    std::shared_ptr<sandbox::Sandbox> m_sandbox;
    std::shared_ptr<sandbox::Wiretap> m_wiretap;
    std::shared_ptr<sandbox::Route> m_door;
    std::shared_ptr<monitor::Monitor> m_monitor;
    std::shared_ptr<history::Recorder> m_recorder;
    Job m_starting;
    QString m_failure;
    QTimer m_sandboxCheck;
    Micros m_longHold = analysis::defaultLongHold;
    bool m_paused = false;
};

} // namespace lockscope::ui
