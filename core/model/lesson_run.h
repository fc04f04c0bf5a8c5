#pragma once

#include "lockscope/model/lesson.h"

namespace lockscope::model {

enum class LessonPart : std::uint8_t { Idea, Break, Mend };

/// Free play counts as a lesson with only a mending.
bool hasPart(const Lesson& lesson, LessonPart part);

/// One part of a lesson as a student works through it: the recipe, the moves so far, and what they have earned.
/// Whatever may run a script throws ScriptError.
class LessonRun {
public:
    /// Only the mending uses `savedScript`. There is no history until `startOver`.
    LessonRun(Lesson lesson, LessonPart part, const std::optional<QString>& savedScript);

    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] LessonPart part() const { return m_part; }
    [[nodiscard]] std::optional<LessonPart> nextPart() const;
    /// Null for the idea and for free play.
    [[nodiscard]] const Lesson::Exercise* exercise() const;
    [[nodiscard]] const QString& script() const { return m_script; }
    [[nodiscard]] bool isEditable() const { return m_part == LessonPart::Mend && !m_usesLibrary; }
    /// The number of clients, and which of the library's recipes they run if `usesLibrary`.
    [[nodiscard]] const Setup& choices() const { return m_choices; }
    [[nodiscard]] bool usesLibrary() const { return m_usesLibrary; }
    /// Null while the script does not load.
    [[nodiscard]] const History* history() const { return m_history ? &*m_history : nullptr; }
    [[nodiscard]] History* history() { return m_history ? &*m_history : nullptr; }

    // These two take effect at `startOver`.
    void setScript(const QString& text);
    void choose(const Setup& choices, bool usesLibrary);
    void startOver();
    /// Takes over the schedule with its recipe.
    void adopt(History schedule);

    /// Where each scene of the idea ends in the history.
    [[nodiscard]] const std::vector<std::size_t>& sceneEnds() const { return m_sceneEnds; }
    /// Those on offer besides acquire and release.
    [[nodiscard]] std::vector<Move::Kind> otherMoves() const;
    [[nodiscard]] bool offers(const Move& move) const;
    void play(const Move& move);
    /// What a student should hear of first, at the cursor.
    [[nodiscard]] std::optional<Breach> breach() const;

    /// The moves with which the student has reached the goal, with the cursor there.
    [[nodiscard]] std::optional<History> ownBreak() const;
    /// The goal is reached, but by moves that the student was shown.
    [[nodiscard]] bool wasShownTheGoal() const { return m_wasShown && goalPosition(); }
    [[nodiscard]] bool hasSolutionToShow() const
    {
        return m_part == LessonPart::Break && !m_lesson.breaking->solution.empty();
    }
    void showSolution();
    /// Plays an earlier break on this script. Returns whether it still reaches the goal.
    bool replay(const History& earlierBreak);

    /// What Check searches. Only free play takes `faults`. There must be a history.
    [[nodiscard]] std::pair<Setup, Bounds> search(const std::vector<FaultKind>& faults) const;
    /// A counterexample becomes the history.
    void conclude(const Exploration& result);
    [[nodiscard]] bool isMended() const { return m_hasPassed && m_lesson.mending; }
    /// Of the exercise, once the student has solved it; otherwise empty.
    [[nodiscard]] QString conclusion() const;

private:
    /// The first position up to the cursor at which the goal of the break is reached.
    [[nodiscard]] std::optional<std::size_t> goalPosition() const;

    Lesson m_lesson;
    LessonPart m_part;
    QString m_script;
    Setup m_choices;
    bool m_usesLibrary = false;
    std::optional<History> m_history;
    std::vector<std::size_t> m_sceneEnds;
    bool m_wasShown = false;
    bool m_hasPassed = false;
};

} // namespace lockscope::model
