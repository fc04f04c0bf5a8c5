#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

namespace lockscope::analysis {

/// Finds families: many sibling locks that differ by a key. It remembers the locks that it was told of, because
/// the members of a family are rarely in use at the same time. A family that has been found stays one.
class Families {
public:
    /// A word with a digit in it is taken for a key, and this many make a family.
    static constexpr std::size_t leastMembers = 20;
    /// Names with no digit may be those of unrelated locks, so it takes more of them.
    static constexpr std::size_t leastMembersWithoutDigits = 100;

    void note(std::string_view lockPath);
    /// A path with a star for each key, such as "/locks/order-*". Empty if the lock is in no family.
    [[nodiscard]] std::string of(std::string_view lockPath) const;
    /// Rises whenever a family is found.
    [[nodiscard]] int revision() const { return m_revision; }

private:
    struct Candidate {
        std::set<std::size_t> members; ///< Their hashes, until there are enough.
        bool isFamily = false;
    };
    using Candidates = std::unordered_map<std::string, Candidate>;

    void add(Candidates& candidates, const std::string& pattern, std::string_view member, std::size_t least);

    Candidates m_byLastKey;
    Candidates m_byAllKeys;
    Candidates m_byFolder;
    std::size_t m_remembered = 0;
    int m_revision = 0;
};

} // namespace lockscope::analysis
