#pragma once

#include "lockscope/locks/machine.h"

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

/// The library's own machine, with the flaw planted in it if there is one.
class Specimen {
public:
    Specimen(std::shared_ptr<const locks::Attempt> attempt, Flaw flaw);

    locks::Actions step(const locks::Event& event);
    [[nodiscard]] const locks::Status& status() const { return m_machine.status(); }
    /// The two halves of a semaphore. Null for the other recipes.
    [[nodiscard]] const locks::Status* gate() const { return m_machine.gate(); }
    [[nodiscard]] const locks::Status* lease() const { return m_machine.lease(); }
    void appendState(std::string& key) const { m_machine.appendState(key); }
    [[nodiscard]] const locks::Attempt& attempt() const { return *m_attempt; }

private:
    [[nodiscard]] locks::Machine makeMachine() const;

    std::shared_ptr<const locks::Attempt> m_attempt;
    Flaw m_flaw;
    locks::Machine m_machine;
};

} // namespace lockscope::model
