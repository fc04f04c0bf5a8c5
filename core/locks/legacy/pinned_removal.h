#pragma once

#include "lockscope/locks/machine_types.h"

#include <memory>

namespace lockscope::locks {

/// Whether this child of a lock's path is a pin, and so no contender.
bool isPin(std::string_view name);

/// Deprecated: other libraries' clients saw the pin, and failed on its name.
///
/// Deletes a node whose name can be reused, and never a successor of that name.
///
/// It creates a pin, a sibling with a unique name; confirms that the node is still its own; and deletes both in
/// one transaction. A path cannot be deleted before its children, so a pin that is still there proves that the
/// path is the same, and within one path a sequential name never returns. A fixed name does, so its delete also
/// carries a witness.
class PinnedRemoval {
public:
    PinnedRemoval(std::string node, zk::Zxid token, std::shared_ptr<const Attempt> attempt);

    /// Also starts over, when replies were lost or it is stranded.
    Actions start();
    Actions onReply(Purpose purpose, const zk::Reply& reply);

    [[nodiscard]] bool isDone() const { return m_done; }
    /// It has used up its tries, and sends nothing more.
    [[nodiscard]] bool isStranded() const { return m_triesLeft == 0; }
    void appendState(std::string& key) const;

private:
    Actions pinAndConfirm();
    Actions onConfirmed(const zk::Reply& node);
    Actions tryAgain();
    [[nodiscard]] std::string pin() const;
    [[nodiscard]] bool hasFixedName() const { return m_attempt->spec.recipe == Recipe::Exclusive; }

    std::string m_node;
    zk::Zxid m_token;
    std::shared_ptr<const Attempt> m_attempt;
    int m_triesLeft = 0;
    std::uint32_t m_creates = 0;
    bool m_hasProof = false;
    bool m_done = false;
};

} // namespace lockscope::locks
