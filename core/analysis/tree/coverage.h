#pragma once

#include <QStringList>
#include <string>
#include <vector>

namespace lockscope::analysis {

/// The two paths of the textbook recipes.
const std::vector<std::string>& textbookRoots();
/// The roots to watch if the user names none. The textbook paths are among them, so they are listed while free.
const std::vector<std::string>& wholeEnsemble();
bool isWholeEnsemble(const std::vector<std::string>& roots);

/// How much of the watched trees has been looked at.
struct TreeCoverage {
    std::size_t nodes = 0;
    std::size_t expectedNodes = 0; ///< 0 if the server does not say.
    bool isExact = false;          ///< Every change is being seen.
    std::vector<std::string> unreadable{};
    std::vector<std::string> leftOut{}; ///< They are past the limits.

    [[nodiscard]] bool isComplete() const { return unreadable.empty() && leftOut.empty(); }
    /// Sentences that name what was not looked at.
    [[nodiscard]] QStringList notes() const;
};

} // namespace lockscope::analysis
