#include "lockscope/analysis/tree/coverage.h"

#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {

const std::vector<std::string>& textbookRoots()
{
    static const std::vector<std::string> roots{"/exclusive_lock", "/shared_lock"};
    return roots;
}

const std::vector<std::string>& wholeEnsemble()
{
    static const std::vector<std::string> roots{"/", textbookRoots().front(), textbookRoots().back()};
    return roots;
}

bool isWholeEnsemble(const std::vector<std::string>& roots)
{
    return std::ranges::all_of(wholeEnsemble(),
                               [&](const std::string& root) { return std::ranges::count(roots, root) > 0; });
}

QStringList TreeCoverage::notes() const
{
    const auto listOf = [](const std::vector<std::string>& paths) {
        constexpr std::size_t mostNamed = 5;
        QStringList names;
        for (std::size_t i = 0; i < std::min(paths.size(), mostNamed); ++i)
            names << escapeForDisplay(paths[i], 120);
        if (paths.size() > mostNamed)
            names << Text::tr("%1 more").arg(paths.size() - mostNamed);
        return names.join(", ");
    };
    QStringList notes;
    if (!unreadable.empty())
        notes << Text::tr("Not looked at, because the server refuses permission: %1.").arg(listOf(unreadable));
    if (!leftOut.empty())
        notes << Text::tr("Not looked at, because of too many nodes: %1.").arg(listOf(leftOut));
    return notes;
}

} // namespace lockscope::analysis
