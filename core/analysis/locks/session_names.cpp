#include "lockscope/analysis/locks/session_names.h"

#include "lockscope/analysis/dialects/pattern.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxNamedSessions = 50'000;

std::string_view hostNameIn(const Node& node)
{
    static const DataPattern inJson(R"re("(?:host|hostname|hostName)"\s*:\s*"([\w.:-]{1,80})")re");
    static const DataPattern plain(
        R"(^\s*([A-Za-z][\w-]{0,40}(?:[.-]\d{1,6}|(?:\.[A-Za-z][\w-]{0,30})+)(?::\d{1,6})?)\s*$)");
    static const DataPattern registry(
        "(?i)service|member|node|host|worker|instance|regist|live|server|broker|client");
    if (node.data.starts_with('{'))
        return inJson.find(node.data).value_or("");
    const auto name = plain.find(node.data.empty() ? node.name() : std::string_view(node.data)).value_or("");
    // Elsewhere, a name such as "shard-3" is as likely to be that of a piece of work.
    return name.find_first_of(".:") != std::string_view::npos || registry.find(zk::parentPath(node.path)) ? name
                                                                                                          : "";
}

} // namespace

bool isLoopback(std::string_view owner)
{
    return (owner.starts_with("127.") && isPoorName(owner)) || owner == "localhost" || owner == "::1";
}

bool isPoorName(std::string_view owner)
{
    const auto isInAddress = [](char c) { return c == '.' || (c >= '0' && c <= '9'); };
    return owner.empty() || owner == "localhost" || owner == "::1" ||
           (std::ranges::all_of(owner, isInAddress) && std::ranges::count(owner, '.') == 3);
}

void SessionNames::note(zk::SessionId session, std::string_view owner)
{
    if (session != 0 && !isPoorName(owner))
        add(session, owner, true);
}

void SessionNames::noteOtherNodes(const std::vector<const Node*>& siblings)
{
    std::unordered_map<std::string_view, zk::SessionId> givenBy;
    for (const auto* node : siblings) {
        const auto session = node->stat.ephemeralOwner;
        if (const auto name = session == 0 ? std::string_view() : hostNameIn(*node); !isPoorName(name))
            if (auto& giver = givenBy.try_emplace(name, session).first->second; giver != session)
                giver = 0;
    }
    for (const auto& given : givenBy)
        if (given.second != 0)
            add(given.second, given.first, false);
}

bool SessionNames::couldBeNamedBy(const Node& node) const
{
    return node.isEphemeral() && !m_names.contains(node.stat.ephemeralOwner) && !isPoorName(hostNameIn(node));
}

void SessionNames::add(zk::SessionId session, std::string_view name, bool isFromContender)
{
    if (m_names.size() >= maxNamedSessions) {
        m_names.clear();
        m_renamed.clear();
    }
    const auto known = m_names.find(session);
    if (known == m_names.end() || (isFromContender && !known->second.isFromContender))
        m_names[session] = {std::string(name), isFromContender};
    else if (known->second.isFromContender == isFromContender && known->second.text != name &&
             !known->second.text.empty())
        known->second.text.clear();
    else
        return;
    m_renamed.insert(session);
}

void SessionNames::improve(zk::SessionId session, std::string& owner) const
{
    if (!isPoorName(owner))
        return;
    if (const auto known = m_names.find(session); known != m_names.end() && !known->second.text.empty())
        owner = known->second.text;
}

} // namespace lockscope::analysis
