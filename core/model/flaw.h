#pragma once

#include "lockscope/locks/legacy/machine.h"

#include <QStringList>

/// Recipes with well-known mistakes, to be broken in lessons. The installed library has none of them.
namespace lockscope::model {

enum class Flaw : std::uint8_t {
    None,
    NoRecheck,  ///< Takes the lock as soon as the watched node is deleted or found missing.
    SortByName, ///< Orders whole names.
    BlindRetry, ///< Creates again when the reply to a create is lost.
};

/// In the order of the enumeration.
QStringList flawNames();
/// Throws Error, listing the names.
Flaw parseFlaw(const QString& name);
/// Flaws are for recipes with one queue.
bool canHaveFlaw(Recipe recipe);

/// The version of schedule files. A schedule fits only the messages that the recipes sent when it was written.
inline constexpr int scheduleFormatVersion = 4;

/// The library's own machine, with the flaw planted in it if there is one.
class Specimen {
public:
    Specimen(std::shared_ptr<const locks::Attempt> attempt, Flaw flaw,
             int scheduleVersion = scheduleFormatVersion);

    locks::Actions step(const locks::Event& event);
    [[nodiscard]] const locks::Status& status() const;
    /// The two halves of a semaphore. Null for the other recipes.
    [[nodiscard]] const locks::Status* gate() const;
    [[nodiscard]] const locks::Status* lease() const;
    void appendState(std::string& key) const;
    [[nodiscard]] const locks::Attempt& attempt() const { return *m_attempt; }

private:
    using AnyMachine = std::variant<locks::Machine, locks::legacy::Machine>;
    [[nodiscard]] AnyMachine makeMachine() const;

    std::shared_ptr<const locks::Attempt> m_attempt;
    Flaw m_flaw;
    int m_scheduleVersion;
    AnyMachine m_machine;
};

} // namespace lockscope::model
