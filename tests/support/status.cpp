#include "support/status.h"

#include <QDateTime>

namespace lockscope::testing {

Status::Status(const QStringList& arguments, const std::string& servers)
{
    Lockctl status(QStringList{"status", "--json", "--check"} + arguments, servers);
    code = status.code();
    json = status.json();
    locks = json["locks"].toArray();
}

QJsonObject Status::lock(const std::string& path) const
{
    for (const auto lock : locks)
        if (lock.toObject()["path"] == text(path))
            return lock.toObject();
    return {};
}

QJsonObject Status::contender(const std::string& node) const
{
    for (const auto lock : locks)
        for (const auto contender : lock.toObject()["contenders"].toArray())
            if (contender.toObject()["node"] == text(node))
                return contender.toObject();
    return {};
}

QStringList Status::kindsIn(const QString& field) const
{
    QStringList kinds;
    for (const auto lock : locks)
        for (const auto finding : lock.toObject()[field].toArray())
            kinds << finding.toObject()["kind"].toString();
    kinds.sort();
    kinds.removeDuplicates();
    return kinds;
}

void awaitAge(const std::string& node, std::chrono::milliseconds age)
{
    const auto created = arranger().call(zk::Request::exists(node)).stat.ctime;
    eventually([&] { return QDateTime::currentMSecsSinceEpoch() > created + age.count(); });
}

} // namespace lockscope::testing
