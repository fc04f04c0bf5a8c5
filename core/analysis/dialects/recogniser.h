#pragma once

#include "lockscope/analysis/dialects/path_words.h"
#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/analysis/locks/lock_view.h"

namespace lockscope::analysis {

struct Recognition {
    const Dialect* dialect;
    const Dialect::Name* name;
    NamePattern::Match match;

    [[nodiscard]] Contender contenderFor(const NodePointer& node) const;
};

/// The first of the names that the node has. `chosen` says that the user set the dialect.
std::optional<Recognition> matchName(const Dialect& dialect, const std::vector<Dialect::Name>& names,
                                     const Node& node, bool chosen);

/// Says which dialect each child of one directory belongs to. This is the only place where nodes are recognised.
class Recogniser {
public:
    Recogniser(const Directory& directory, const Rules& rules);

    [[nodiscard]] std::optional<Recognition> recognise(const Node& child) const;

    /// Whether one of the conditions holds for the directory. Those about a node's data do not count.
    [[nodiscard]] bool meets(const std::vector<Dialect::Condition>& conditions) const;
    /// The dialect that the user set for the directory, or null.
    [[nodiscard]] const Dialect* chosen() const { return m_chosen; }
    [[nodiscard]] const PathWords& words() const { return m_words; }

private:
    /// A dialect that the directory's children can have.
    struct Candidate {
        const Dialect* dialect;
        bool dependsOnNode; ///< Its conditions hold for the directory, but also ask something of the node.
    };

    void allowFor(const Letters& letters) const;
    [[nodiscard]] bool holdsForDirectory(const Dialect::Condition& condition) const;
    [[nodiscard]] std::optional<Recognition> recogniseAs(const Dialect& chosen, const Node& child) const;

    const Directory& m_directory;
    const Rules& m_rules;
    const PathWords m_words;
    const Dialect* const m_chosen;
    /// Siblings' names are alike, so the few dialects whose names can be spelled with all their letters are kept.
    mutable Letters m_letters;
    mutable std::vector<Candidate> m_candidates;
};

} // namespace lockscope::analysis
