#pragma once

#include "lockscope/analysis/talk/breach.h"
#include "lockscope/analysis/talk/conversation.h"

#include <QJsonObject>

#include <optional>

namespace lockscope::sim::trial {

using analysis::talk::Property;

/// The number of the lesson that teaches it.
enum class Lesson : std::uint8_t {
    None = 0,
    OneHolder = 1,
    HolderCrashes = 3,
    Line = 4,
    Herd = 5,
    MissedWakeUp = 6,
    WaiterCrashes = 7,
    Readers = 8,
    Sorting = 9,
    LostReply = 11,
    FrozenHolder = 12,
};

/// The outcome of one trial.
struct Finding {
    QString name;
    std::optional<Property> property{}; ///< Unset if it passed.
    /// What went wrong, or else what was tried.
    QStringList story{};
    int runs = 0;
    Lesson lesson = Lesson::None;
    analysis::talk::Conversation chart{}; ///< Of the run that failed.
    QStringList output{};                 ///< What the clients printed in that run, apart from the protocol.

    /// "A waiter crashes"
    [[nodiscard]] QString title() const;
};

/// Something that is worth knowing, and is no failure.
struct Note {
    QString kind;
    QString message;
    Lesson lesson = Lesson::None;
};

struct Verdict {
    std::vector<Finding> trials;
    std::vector<Note> notes;

    [[nodiscard]] bool hasPassed() const;
    /// The failure with the shortest chart. Null if all passed.
    [[nodiscard]] const Finding* clearestFailure() const;
    [[nodiscard]] QString summary() const;

    [[nodiscard]] QJsonObject toJson() const;
    /// These two throw FileError.
    void save(const QString& file) const;
    static Verdict load(const QString& file);
    /// Whether it is a file that `save` wrote, and not a lesson or a schedule.
    static bool isIn(const QString& file);
};

} // namespace lockscope::sim::trial
