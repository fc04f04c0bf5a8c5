#pragma once

#include "lockscope/model/history.h"
#include "lockscope/model/search/check.h"

#include <map>

namespace lockscope::model {

/// One lesson file. docs/lessons.md describes the fields.
struct Lesson {
    static constexpr int formatVersion = 2;

    /// A demonstration, in scenes that each have a caption.
    struct Idea {
        struct Scene {
            std::vector<Move> moves;
            QString caption;
        };
        QString text{};
        QString recipe{};
        std::vector<Scene> scenes{};
    };
    struct Exercise {
        QString task{};
        QStringList hints{};
        QString conclusion{};
    };
    struct Break : Exercise {
        /// Reached when every fact is at least this large. See `factsOf`.
        std::map<QString, int> goal{};
        bool manualDelivery = false; ///< The flaw shows only if the student moves each message.
        std::vector<Move> solution{};

        [[nodiscard]] bool isReachedIn(const World& world) const;
        /// The first position up to the cursor at which the goal is reached.
        [[nodiscard]] std::optional<std::size_t> firstReachedIn(const History& history) const;
        /// The solution's moves, and the traffic that follows until the goal is reached. Throws Error and
        /// ScriptError.
        [[nodiscard]] History solvedIn(const Setup& setup) const;
        /// With each "{fact}" replaced by its number.
        [[nodiscard]] QString conclusionIn(const World& world) const;
    };
    struct Mend : Exercise {
        int clients = 3;
        Bounds bounds{};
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
    [[nodiscard]] bool isDoneWhen(bool isBroken, bool isMended) const
    {
        return (!breaking || isBroken) && (!mending || isMended);
    }
    /// The demonstration, played to its end, and the position after each scene. Throws Error and ScriptError.
    [[nodiscard]] std::pair<History, std::vector<std::size_t>> demonstration() const;
};

/// Throws FileError, also if the lesson's own solutions do not solve it.
Lesson loadLesson(const QString& file);
/// In teaching order.
std::vector<Lesson> builtInLessons();
/// A lesson that comes with Lockscope, by its id or its number, or else a file. Throws FileError.
Lesson lessonNamed(const QString& nameOrFile);

} // namespace lockscope::model
