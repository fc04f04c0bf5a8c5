#pragma once

#include "lockscope/analysis/contention/profile.h"
#include "lockscope/sim/scenario.h"
#include "ui/state/jobs/recomputation.h"

#include <QObject>
#include <QStringList>

#include <memory>
#include <optional>

namespace lockscope::ui {

class Workspace;

/// The periods whose contention the user looks at, and their profiles, which are made in the background.
class ContentionStudy : public QObject {
    Q_OBJECT

public:
    using ProfilePointer = std::shared_ptr<const analysis::contention::Profile>;

    /// `parts` is the length of each lock's `overTime`.
    ContentionStudy(Workspace& workspace, std::size_t parts);

    /// Brings the profile up to date soon, if it can have changed.
    void refresh();
    /// Nothing stands for all that is known.
    void choose(std::optional<Period> period);
    /// Takes "02:30 to 03:00" or "-10m". Throws Error.
    void chooseTyped(const QString& typed);
    /// Keeps the chosen period as the earlier one, and shows everything again, so that the later one can be
    /// chosen.
    void compare();
    void stopComparing();

    [[nodiscard]] const std::optional<Period>& period() const { return m_period; }
    /// Of the chosen period. It is never null, and neither is `whole`.
    [[nodiscard]] const ProfilePointer& profile() const { return m_profile; }
    [[nodiscard]] const ProfilePointer& whole() const { return m_whole; }
    /// Null unless two periods are compared, or the later one is still to be chosen.
    [[nodiscard]] const ProfilePointer& before() const { return m_before; }
    [[nodiscard]] bool hasTwoPeriods() const { return m_before && m_profile != m_whole; }
    /// What limits the result, as sentences.
    [[nodiscard]] QStringList notes() const;

    /// Measures the load of a lock or a family in the chosen period. A failure becomes a notice.
    void makeScenario(const std::string& name, const std::function<void(const sim::Scenario&)>& use);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] analysis::contention::Book book() const;
    /// Whether all that the history has of the period has been read.
    [[nodiscard]] bool isRead(Period period) const;
    void compute();
    void reset();

    Workspace& m_workspace;
    const std::size_t m_parts;
    Recomputation m_computing;
    Job m_measuring;
    std::optional<Period> m_period;
    std::optional<QString> m_filter; ///< Set once a profile has been asked for.
    bool m_isWholeOutdated = false;  ///< More of the history has been read since `m_whole` was made.
    ProfilePointer m_profile;
    ProfilePointer m_whole;
    ProfilePointer m_before;
};

} // namespace lockscope::ui
