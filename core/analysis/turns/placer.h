#pragma once

#include "lockscope/analysis/dialects/recogniser.h"
#include "lockscope/analysis/locks/reader.h"
#include "lockscope/analysis/tree/tree.h"

#include <set>

namespace lockscope::analysis {

/// What stays the same about a lock while its contenders come and go.
struct LockIdentity {
    std::string path;
    const Dialect* dialect = nullptr;
    Role role = Role::Lock;
    LockView::Certainty certainty = LockView::Certainty::Known;
    std::optional<Micros> threshold{};

    /// The lock with nobody in it.
    [[nodiscard]] LockView emptyView() const;
};

/// Says which lock a new node belongs to, in a time that does not grow with its folder.
///
/// It asks `readDirectory` about the node and a few of its siblings, and then reuses the answer for the folder's
/// later nodes of the same kind.
class Placer {
public:
    struct Placement {
        std::shared_ptr<const LockIdentity> lock;
        Contender contender;          ///< Not yet ranked, and with only the owner that its name gives.
        std::int64_t lockedUntil = 0; ///< See `LockView`.
    };

    /// With no roots, every lock is wanted. The tree must outlive it.
    Placer(const Tree& tree, Rules rules, std::vector<std::string> roots);

    std::optional<Placement> place(const Tree::Folder& folder, const NodePointer& node, std::int64_t serverNow);
    /// The folders whose nodes must be placed again because of this edit.
    std::vector<std::string> unsettledBy(const Tree::Edit& edit);
    void forget(const Tree::Folder& folder) { m_memories.erase(&folder); }
    void forgetGoneFolders();
    /// The folders that the locks found since the last call are read from.
    std::vector<std::string> takeLockFolders() { return std::exchange(m_lockFolders, {}); }

    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] const std::vector<std::string>& roots() const { return m_roots; }

private:
    struct Precedent {
        const Dialect::Name* name; ///< Null if the recogniser did not know the node, as with a lease or a guess.
        std::string lockName;      ///< The part of the node's name that decided its lock, if any did.
        bool isPersistent;
        Placement placement;
    };
    struct Memory {
        Directory landmarks;
        std::optional<Recogniser> recogniser{};
        std::vector<Precedent> precedents{};
    };

    [[nodiscard]] bool mayHaveWantedLocks(std::string_view folder) const;
    [[nodiscard]] bool isWanted(const LockView& lock, const Node& node) const;
    Memory& memoryOf(const Tree::Folder& folder);
    static std::optional<Placement> follow(const Precedent& precedent, const NodePointer& node,
                                           const std::optional<Recognition>& found);
    std::optional<Placement> read(const Tree::Folder& folder, const Directory& sample, const NodePointer& node,
                                  std::int64_t serverNow);

    const Tree& m_tree;
    const Rules m_rules;
    const std::vector<std::string> m_roots;
    /// The names by which dialects know their folders, such as Patroni's "members".
    std::set<std::string, std::less<>> m_landmarkNames;
    std::unordered_map<const Tree::Folder*, Memory> m_memories;
    std::map<std::string, std::set<std::string>, std::less<>> m_awaitingFolder;
    std::vector<std::string> m_lockFolders;
};

} // namespace lockscope::analysis
