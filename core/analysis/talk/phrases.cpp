#include "lockscope/analysis/talk/phrases.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

#include <QRegularExpression>

namespace lockscope::analysis::talk {
namespace {

using zk::Op;

const char* callOf(Op op)
{
    switch (op) {
    case Op::Create: return "create";
    case Op::Delete: return "delete";
    case Op::Exists: return "exists";
    case Op::GetData: return "getData";
    case Op::SetData: return "setData";
    case Op::GetChildren: return "getChildren";
    case Op::Sync: return "sync";
    case Op::Check: return "check";
    case Op::Multi: return "multi";
    case Op::UnwatchData:
    case Op::UnwatchChildren: return "removeWatches";
    case Op::GetReaders: return "getACL";
    case Op::MultiRead: return "multiRead";
    case Op::WatchTree: return "addWatch";
    case Op::CountTree: break;
    }
    return "getAllChildrenNumber";
}

const char* flagsOf(zk::CreateMode mode)
{
    constexpr std::array flags{"persistent", "ephemeral", "persistent, sequential", "ephemeral, sequential",
                               "container"};
    return flags.at(static_cast<std::size_t>(mode));
}

} // namespace

const char* reasonOf(zk::Code code)
{
    constexpr std::array reasons{
        "Ok",     "NoNode",       "NodeExists",     "NotEmpty",       "BadVersion", "NoChildrenForEphemerals",
        "NoAuth", "BadArguments", "ConnectionLoss", "SessionExpired", "SystemError"};
    return reasons.at(static_cast<std::size_t>(code));
}

const char* typeOf(zk::Change change)
{
    constexpr std::array types{"NodeCreated", "NodeDeleted", "NodeDataChanged", "NodeChildrenChanged"};
    return types.at(static_cast<std::size_t>(change));
}

QString Phrases::name(std::string_view path) const
{
    static const QRegularExpression restOfUuid("(?<=[0-9a-f]{4})[0-9a-f]{4}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}");
    if (lock.size() > 1 && path != lock && zk::isAtOrBelow(path, lock))
        path.remove_prefix(lock.size() + 1);
    return escapeForDisplay(path, 200).replace(restOfUuid, "…");
}

QString Phrases::request(const zk::Request& request) const
{
    QStringList arguments;
    for (const auto& part : request.parts)
        arguments << this->request(part);
    if (!request.path.empty() && request.parts.empty())
        arguments << name(request.path);
    if (request.op == Op::Create && showsCreateModes)
        arguments << flagsOf(request.mode);
    if (request.watch == zk::Watch::Yes)
        arguments << "watch";
    return QString("%1(%2)").arg(callOf(request.op), arguments.join(", "));
}

QString Phrases::reply(Op op, const zk::Reply& reply) const
{
    if (!reply.ok())
        return op == Op::Exists && reply.code == zk::Code::NoNode ? "nil" : reasonOf(reply.code);
    if (op == Op::GetChildren && reply.children.empty() && reply.stat.numChildren > 0)
        return Text::tr("%n child(ren)", nullptr, reply.stat.numChildren);
    QStringList names;
    for (const auto child : reply.children)
        names << name(child);
    switch (op) {
    case Op::Create: return Text::tr("created %1").arg(name(reply.path));
    case Op::GetChildren: return '{' + names.join(", ") + '}';
    case Op::Delete: return Text::tr("deleted");
    case Op::SetData: return Text::tr("written");
    case Op::Exists:
    case Op::GetData: return Text::tr("it exists");
    default: return Text::tr("ok");
    }
}

QString Phrases::event(const zk::WatchEvent& event) const
{
    return QString("%1(%2)").arg(typeOf(event.change), name(event.path));
}

} // namespace lockscope::analysis::talk
