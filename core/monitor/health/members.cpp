#include "lockscope/monitor/health/members.h"

#include "lockscope/base/text.h"

#include <QRegularExpression>

namespace lockscope::monitor {

std::vector<Member> readMembers(zk::BlockingSession& session)
{
    static const QRegularExpression line(R"(^server\.(\d+)=.*)", QRegularExpression::MultilineOption);
    const auto configuration = fromUtf8(session.call(zk::Request::getData("/zookeeper/config")).data);
    std::vector<Member> members;
    for (const auto& match : line.globalMatch(configuration))
        members.push_back({match.captured(1).toULongLong(), !match.captured().contains(":observer")});
    return members;
}

} // namespace lockscope::monitor
