#pragma once

#include "lockscope/analysis/talk/message.h"
#include "lockscope/analysis/talk/phrases.h"

#include <functional>
#include <span>

/// Makes a conversation of the messages of real clients.
namespace lockscope::analysis::talk {

/// "getChildren(/lock, watch)", "NoNode" or "the connection breaks"
QString describe(const Message& message, const Phrases& phrases);

/// Which messages a chart shows. What is not set lets all pass.
struct Filter {
    std::string lock{};
    zk::SessionId session = 0;
    bool onlyFailures = false;

    /// Oldest first. With a lock, what happens to the connections of its clients passes too. A failure brings its
    /// request along.
    [[nodiscard]] std::vector<MessagePointer> latest(std::span<const MessagePointer> messages,
                                                     std::size_t most) const;
};

/// A column for each session, in the order of their ids.
Conversation conversationBySession(std::span<const MessagePointer> messages, const std::string& lock,
                                   const std::function<QString(zk::SessionId)>& nameOf);
/// A column for each client of a trial, which shows when it waits and when it is inside.
Conversation conversationByParty(std::span<const MessagePointer> messages, const std::string& lock);

/// "request", "reply", "event", "action" and "fault", as in files.
const QStringList& entryKindIds();
QByteArray toCsv(const Conversation& conversation);

} // namespace lockscope::analysis::talk
