#pragma once

#include "lockscope/model/world.h"

#include <map>

namespace lockscope::model {

struct Lesson {
    static constexpr int formatVersion = 1;

    QString id{};
    QString title{};
    QString introduction{};
    QString task{};
    QString hint{};
    QString conclusion{};
    Setup setup{};
    std::vector<Move::Kind> moves{}; ///< Those on offer, besides traffic.
    bool manualTraffic = false;      ///< The point lies between a request and its reply.
    bool isFreePlay = false;
    bool offersReentry = false; ///< A holder may acquire the same lock again.
    /// Reached when every fact is at least this large. See `factsOf`.
    std::map<QString, int> goal{};
    /// Traffic settles after each move, unless it is manual.
    std::vector<Move> solution{};

    /// A challenge ends by replaying the learner's moves on this.
    std::optional<Setup> remedy{};
    bool remedyOrdersLocks = false;
    QString remedyTitle{};
    QString remedyConclusion{};

    [[nodiscard]] bool isReachedIn(const World& world) const;
};

/// The numbers that goals are made of.
std::map<QString, int> factsOf(const World& world);

/// Throws FileError.
Lesson loadLesson(const QString& file);
/// In teaching order.
std::vector<Lesson> builtInLessons();

} // namespace lockscope::model
