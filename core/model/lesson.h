#pragma once

#include "lockscope/model/history.h"
#include "lockscope/model/written/check.h"

#include <map>

namespace lockscope::model {

/// One lesson file. docs/lessons.md describes the fields.
struct Lesson {
    static constexpr int formatVersion = 1;

    /// A demonstration, in steps that each have a caption.
    struct Idea {
        struct Scene {
            std::vector<Move> moves;
            QString caption;
        };
        QString text{};
        QString recipe{};
        std::vector<Scene> steps{};
    };
    struct Exercise {
        QString task{};
        QStringList hints{};
        QString conclusion{};
    };
    struct Break : Exercise {
        /// Reached when every fact is at least this large. See `factsOf`.
        std::map<QString, int> goal{};
        bool manualDelivery = false; ///< The point lies between two messages.
        std::vector<Move> solution{};

        [[nodiscard]] bool isReachedIn(const ScriptWorld& world) const;
        /// The solution's moves, and the traffic that follows until the goal is reached. Throws Error and
        /// ScriptError.
        [[nodiscard]] ScriptHistory solvedIn(const ScriptSetup& setup) const;
        /// With each "{fact}" replaced by its number.
        [[nodiscard]] QString conclusionIn(const ScriptWorld& world) const;
    };
    struct Mend : Exercise {
        CheckBounds bounds{};
        QString solution{};
    };

    QString id{};
    QString title{};
    QString recipe{}; ///< The script's text, with its flaw.
    int clients = 2;
    std::vector<Move::Kind> moves{}; ///< Those on offer besides acquire and release.
    bool offersReentry = false;
    Idea idea{};
    std::optional<Break> breaking{};
    std::optional<Mend> mending{};

    [[nodiscard]] bool isFreePlay() const { return !breaking && !mending; }
    /// The demonstration, played to its end, and the position after each step. Throws Error and ScriptError.
    [[nodiscard]] std::pair<ScriptHistory, std::vector<std::size_t>> demonstration() const;
};

/// Throws FileError, also if the lesson's own solutions do not solve it.
Lesson loadLesson(const QString& file);
/// In teaching order.
std::vector<Lesson> builtInLessons();
/// A lesson that comes with Lockscope, by its id or its number, or else a file. Throws FileError.
Lesson lessonNamed(const QString& nameOrFile);

} // namespace lockscope::model
