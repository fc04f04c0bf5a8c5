#pragma once

#include "lockscope/zk/session.h"

#include <deque>

namespace lockscope::zk {

/// Gives each new node the ACL of its parent. ZooKeeper inherits nothing, so an open lock path below a protected
/// node would let anyone delete its holder.
///
/// Requests must keep their order, so all of them wait while a parent's ACL is being read.
class AclInheritance : public std::enable_shared_from_this<AclInheritance> {
public:
    using Send = std::function<void(const Request&, Session::Completion)>;

    /// `digestUser` is the session's own, or empty.
    AclInheritance(Send send, std::string digestUser)
        : m_send(std::move(send)), m_digestUser(std::move(digestUser))
    {
    }

    void submit(Request request, Session::Completion completion);

private:
    using Waiting = std::deque<std::pair<Request, Session::Completion>>;

    void readAcl(const std::string& parent);
    void onAcl(const Reply& parent);
    [[nodiscard]] std::vector<Acl> aclFor(const Request& create, const std::vector<Acl>& ofParent) const;

    Send m_send;
    std::string m_digestUser;
    /// The read of the ACL shares this, and so can answer the requests after the session has ended.
    std::shared_ptr<Waiting> m_waiting = std::make_shared<Waiting>();
};

} // namespace lockscope::zk
