#include "lockscope/analysis/talk/transcript.h"

#include "lockscope/analysis/talk/breach.h"
#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

#include <map>
#include <set>

namespace lockscope::analysis::talk {
namespace {

using What = Message::What;

Conversation::Kind entryKindOf(What what)
{
    using Kind = Conversation::Kind;
    switch (what) {
    case What::Request: return Kind::Request;
    case What::Reply: return Kind::Reply;
    case What::Event:
    case What::Expired: return Kind::Event;
    case What::LostReply:
    case What::Disconnected:
    case What::Fault: return Kind::Fault;
    default: return Kind::Action;
    }
}

bool isFailure(const Message& message)
{
    // A missing node is one of the two answers that `exists` is asked for.
    const bool isAnswer = message.request.op == zk::Op::Exists && message.reply.code == zk::Code::NoNode;
    return message.what == What::Reply && !message.reply.ok() && !isAnswer;
}

Conversation::Entry entryOf(const Message& message, std::size_t client, const std::string& lock)
{
    return {.kind = entryKindOf(message.what),
            .client = client,
            .text = describe(message, {lock, true}),
            .isFailure = isFailure(message),
            .at = message.at};
}

QString callText(const Message& message, const Phrases& phrases)
{
    if (!message.otherCall)
        return phrases.request(message.request);
    return QString("%1(%2)").arg(message.otherCall, phrases.name(message.request.path));
}

QString answerText(const Message& message, const Phrases& phrases)
{
    const auto& reply = message.reply;
    if (reply.code == zk::Code::Failed)
        return QString::fromStdString(zk::describe(reply.code, reply.serverCode));
    if (reply.code == zk::Code::NoNode && message.request.op == zk::Op::Create)
        return Text::tr("NoNode: the parent is missing");
    return phrases.reply(message.request.op, reply);
}

} // namespace

QString describe(const Message& message, const Phrases& phrases)
{
    switch (message.what) {
    case What::Request: return callText(message, phrases);
    case What::Reply: return answerText(message, phrases);
    case What::Event: return phrases.event(message.event);
    case What::LostReply: return Text::tr("the reply to %1 is lost").arg(callText(message, phrases));
    case What::Opened: return Text::tr("opens a session");
    case What::Resumed: return Text::tr("connects again");
    case What::Disconnected: return Text::tr("the connection breaks");
    case What::Closed: return Text::tr("closes its session");
    case What::Expired: return Text::tr("session expired");
    case What::Action:
    case What::Fault: break;
    }
    return message.text;
}

std::vector<MessagePointer> Filter::latest(std::span<const MessagePointer> messages, std::size_t most) const
{
    std::set<zk::SessionId> clientsOfLock;
    for (std::size_t index = 0; !lock.empty() && index < messages.size(); ++index)
        if (messages[index]->concerns(lock))
            clientsOfLock.insert(messages[index]->session);
    std::vector<MessagePointer> passed;
    for (auto index = messages.size(); index > 0 && passed.size() < most; --index) {
        const auto& message = messages[index - 1];
        const bool isAboutSession = message->what >= What::Opened;
        const bool isOfLock = lock.empty() || message->concerns(lock) ||
                              (isAboutSession && clientsOfLock.contains(message->session));
        if (!isOfLock || message->isHeartbeat() || (session != 0 && message->session != session) ||
            (onlyFailures && !isFailure(*message)))
            continue;
        passed.push_back(message);
        if (onlyFailures) {
            auto request = *message;
            request.what = What::Request;
            passed.push_back(std::make_shared<const Message>(std::move(request)));
        }
    }
    std::reverse(passed.begin(), passed.end());
    return passed;
}

Conversation conversationBySession(std::span<const MessagePointer> messages, const std::string& lock,
                                   const std::function<QString(zk::SessionId)>& nameOf)
{
    std::map<zk::SessionId, std::size_t> columns;
    for (const auto& message : messages)
        columns.try_emplace(message->session);
    Conversation conversation;
    for (auto& column : columns) {
        column.second = static_cast<std::size_t>(conversation.clients.size());
        conversation.clients << nameOf(column.first);
    }
    for (const auto& message : messages)
        conversation.entries.push_back(entryOf(*message, columns[message->session], lock));
    return conversation;
}

Conversation conversationByParty(std::span<const MessagePointer> messages, const std::string& lock)
{
    Conversation conversation;
    for (const auto& message : messages)
        while (conversation.clients.size() <= message->party)
            conversation.clients << clientName(static_cast<std::size_t>(conversation.clients.size()));
    std::vector<Conversation::Presence> present(static_cast<std::size_t>(conversation.clients.size()));
    for (const auto& message : messages) {
        const auto client = static_cast<std::size_t>(message->party);
        present[client] = message->presence.value_or(present[client]);
        auto& entry = conversation.entries.emplace_back(entryOf(*message, client, lock));
        entry.after = present;
        // The order is what a trial shows. Its times would differ from run to run.
        entry.at = {};
    }
    return conversation;
}

const QStringList& entryKindIds()
{
    static const QStringList ids{"request", "reply", "event", "action", "fault"};
    return ids;
}

QByteArray toCsv(const Conversation& conversation)
{
    auto csv = csvHeader({"time", "client", "kind", "text", "failed"});
    for (const auto& entry : conversation.entries)
        csv += csvRow({isoText(entry.at), conversation.clients.at(static_cast<qsizetype>(entry.client)),
                       entryKindIds().at(static_cast<int>(entry.kind)), entry.text, entry.isFailure});
    return csv;
}

} // namespace lockscope::analysis::talk
