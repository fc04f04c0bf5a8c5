#include "lockscope/analysis/locks/families.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxRememberedMembers = 100'000;
constexpr std::string_view keyDigits = "0123456789";

/// "order-17" gives "order-*", "user42" gives "user*", and "9f2c-77" gives "*".
std::string withStarForKey(std::string_view name)
{
    const auto digit = name.find_first_of(keyDigits);
    if (digit == std::string_view::npos)
        return std::string(name);
    const auto separator = name.find_last_of("-_.=: ", digit);
    const auto wordStart = separator == std::string_view::npos ? 0 : separator + 1;
    // Letters that could be hexadecimal digits belong to the key.
    const bool isWordAndNumber = name.find_first_not_of(keyDigits, digit) == std::string_view::npos &&
                                 name.find_first_not_of("abcdefABCDEF", wordStart) < digit;
    return std::string(name.substr(0, isWordAndNumber ? digit : wordStart)) + '*';
}

/// Empty if the path has no key.
std::string withStarForLastKey(std::string_view path)
{
    const auto digit = path.find_last_of(keyDigits);
    if (digit == std::string_view::npos)
        return {};
    const auto start = path.rfind('/', digit) + 1;
    const auto end = std::min(path.find('/', digit), path.size());
    return std::string(path.substr(0, start)) + withStarForKey(path.substr(start, end - start)) +
           std::string(path.substr(end));
}

std::string withStarsForAllKeys(std::string_view path)
{
    if (path == "/")
        return "/";
    return zk::childPath(withStarsForAllKeys(zk::parentPath(path)), withStarForKey(zk::nodeName(path)));
}

std::string folderPatternOf(std::string_view path)
{
    return zk::childPath(zk::parentPath(path), "*");
}

} // namespace

void Families::add(Candidates& candidates, const std::string& pattern, std::string_view member, std::size_t least)
{
    auto& candidate = candidates[pattern];
    if (candidate.isFamily)
        return;
    m_remembered += candidate.members.insert(std::hash<std::string_view>()(member)).second;
    if (candidate.members.size() >= least) {
        candidate = {{}, true};
        ++m_revision;
    }
}

void Families::note(std::string_view lockPath)
{
    if (m_remembered > maxRememberedMembers) {
        for (auto* candidates : {&m_byLastKey, &m_byAllKeys, &m_byFolder})
            std::erase_if(*candidates, [](const auto& entry) { return !entry.second.isFamily; });
        m_remembered = 0;
    }
    if (zk::nodeName(lockPath).find_first_of(keyDigits) == std::string_view::npos)
        add(m_byFolder, folderPatternOf(lockPath), lockPath, leastMembersWithoutDigits);
    const auto pattern = withStarForLastKey(lockPath);
    if (pattern.empty())
        return;
    // As in /tenants/17/orders/42, an earlier key may vary too.
    if (!m_byLastKey.contains(pattern))
        add(m_byAllKeys, withStarsForAllKeys(lockPath), pattern, leastMembers);
    add(m_byLastKey, pattern, lockPath, leastMembers);
}

std::string Families::of(std::string_view lockPath) const
{
    const auto isFamily = [](const Candidates& candidates, const std::string& pattern) {
        const auto found = candidates.find(pattern);
        return found != candidates.end() && found->second.isFamily;
    };
    if (m_revision == 0)
        return {};
    if (auto pattern = withStarsForAllKeys(lockPath); isFamily(m_byAllKeys, pattern))
        return pattern;
    if (auto pattern = withStarForLastKey(lockPath); isFamily(m_byLastKey, pattern))
        return pattern;
    if (auto pattern = folderPatternOf(lockPath); isFamily(m_byFolder, pattern))
        return pattern;
    return {};
}

} // namespace lockscope::analysis
