#pragma once

#include "lockscope/monitor/monitor.h"
#include "lockscope/monitor/profiles.h"
#include "lockscope/sandbox/sandbox.h"

#include <QObject>
#include <QString>

#include <memory>
#include <stop_token>
#include <vector>

namespace lockscope::ui {

/// The window's one connection: to its own sandbox or to an outside ensemble. No call waits.
class Ensemble : public QObject {
    Q_OBJECT

public:
    ~Ensemble() override;

    void startSandbox(int nodes, std::vector<std::string> roots = {});
    /// Starts read-only. Throws Error, with nothing changed, if the profile makes no sense.
    void connectTo(monitor::Profile profile, const QString& password = {});
    void close();

    [[nodiscard]] bool isOpen() const { return m_monitor != nullptr; }
    [[nodiscard]] bool isStarting() const { return m_starting.stop_possible(); }
    /// Why the sandbox did not start.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] const monitor::Profile& profile() const { return m_profile; }
    [[nodiscard]] const monitor::Access& access() const { return m_access; }
    /// Null for an outside ensemble.
    [[nodiscard]] const std::shared_ptr<sandbox::Sandbox>& sandbox() const { return m_sandbox; }
    /// Null while closed.
    [[nodiscard]] monitor::Monitor* monitor() const { return m_monitor.get(); }
    [[nodiscard]] const std::shared_ptr<monitor::Recorder>& recorder() const { return m_recorder; }
    [[nodiscard]] monitor::Micros longHold() const { return m_longHold; }
    [[nodiscard]] bool isPaused() const { return m_paused; }

    /// A profile that is marked read-only stays so.
    void allowChanges(bool allowed);
    /// Throws Error if it is no path. Returns it cleaned.
    std::string watch(const std::string& path);
    void unwatch(const std::string& root);
    void setDialect(const std::string& path, const monitor::Dialect* dialect);
    void setLongHold(monitor::Micros threshold);
    void setPaused(bool paused);
    /// Throws FileError.
    void startRecording(const QString& file);
    void stopRecording();

Q_SIGNALS:
    /// Before the connection goes, so that its users can let go.
    void closing();
    void opened();
    void changed();
    /// From the monitor's thread.
    void snapshotReady();
    void trouble(const QString& message);

private:
    void open();

    /// Lets the monitor's thread signal us for as long as we exist.
    struct Bell {
        std::mutex mutex;
        Ensemble* owner = nullptr;
    };

    std::shared_ptr<Bell> m_bell = std::make_shared<Bell>();
    monitor::Profile m_profile;
    monitor::Access m_access;
    std::shared_ptr<sandbox::Sandbox> m_sandbox;
    std::shared_ptr<monitor::Monitor> m_monitor;
    std::shared_ptr<monitor::Recorder> m_recorder;
    std::stop_source m_starting{std::nostopstate};
    QString m_failure;
    monitor::Micros m_longHold = monitor::defaultLongHold;
    bool m_paused = false;
};

} // namespace lockscope::ui
