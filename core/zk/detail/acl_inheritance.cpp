#include "lockscope/zk/detail/acl_inheritance.h"

#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::zk {
namespace {

/// The first create in the request that has no ACL yet, or null.
Request* createWithoutAcl(Request& request)
{
    if (request.op == Op::Create && request.acl.empty() && request.path.starts_with('/'))
        return &request;
    for (auto& part : request.parts)
        if (auto* create = createWithoutAcl(part))
            return create;
    return nullptr;
}

/// The server shows a password's hash only to those who may administer the node.
bool isMasked(const Acl& entry)
{
    return entry.scheme == "digest" && entry.id.ends_with(":x");
}

bool letsAnyoneWork(const Acl& entry)
{
    return entry.scheme == "world" && (entry.permissions | Acl::Admin) == Acl::All;
}

} // namespace

void AclInheritance::submit(Request request, Session::Completion completion)
{
    const auto* create = createWithoutAcl(request);
    if (m_waiting->empty() && !create)
        return m_send(request, std::move(completion));
    if (m_waiting->empty())
        readAcl(std::string(parentPath(create->path)));
    m_waiting->emplace_back(std::move(request), std::move(completion));
}

void AclInheritance::readAcl(const std::string& parent)
{
    m_send({Op::GetReaders, parent}, [this, alive = weak_from_this(), waiting = m_waiting](Reply&& reply) {
        if (!reply.interrupted())
            return onAcl(reply);
        for (const auto& [request, completion] : std::exchange(*waiting, {})) {
            // A completion may destroy the session, which then answers nothing more.
            if (reply.code == Code::SessionExpired || !alive.expired())
                completion({.code = reply.code, .path = request.path});
        }
    });
}

void AclInheritance::onAcl(const Reply& parent)
{
    auto waiting = std::exchange(*m_waiting, {});
    // Without its parent the create would fail too. If the parent may not be read, the node becomes ours alone.
    const bool hasParent = parent.ok() || parent.code == Code::NoAuth;
    std::optional<Waiting::value_type> refused;
    if (!hasParent) {
        refused = std::move(waiting.front());
        waiting.pop_front();
    }
    for (auto& [request, completion] : waiting) {
        auto* create = createWithoutAcl(request);
        for (; hasParent && create && parentPath(create->path) == parent.path; create = createWithoutAcl(request))
            create->acl = aclFor(*create, parent.acl);
        submit(std::move(request), std::move(completion));
    }
    if (refused)
        refused->second({.code = parent.code, .path = refused->first.path, .serverCode = parent.serverCode});
}

std::vector<Acl> AclInheritance::aclFor(const Request& create, const std::vector<Acl>& ofParent) const
{
    const bool isEphemeral =
        create.mode == CreateMode::Ephemeral || create.mode == CreateMode::EphemeralSequential;
    std::vector<Acl> acl;
    for (const auto& entry : ofParent) {
        // We cannot name a user whose hash is hidden, but that user's waiter must be able to watch our node. Only
        // the parent's ACL decides who may list or delete it.
        if (!isMasked(entry))
            acl.push_back(entry);
        else if (isEphemeral && entry.id != m_digestUser + ":x")
            acl.push_back({entry.permissions & Acl::Read});
    }
    if (std::ranges::none_of(acl, letsAnyoneWork))
        acl.push_back(Acl::creatorOnly());
    return acl;
}

} // namespace lockscope::zk
