// How a Table explains a failure.

#include "lockscope/sim/trial/table.h"

#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/text.h"

#include <QHash>

namespace lockscope::sim::trial {

using analysis::talk::clientName;
using analysis::talk::Phrases;

namespace {

bool hasReader(const std::vector<std::pair<std::size_t, Mode>>& asks)
{
    return std::ranges::any_of(asks, [](const auto& ask) { return ask.second == Mode::Shared; });
}

/// Names the first client that has deleted a node which another one had created.
QStringList theftSentences(const std::vector<analysis::talk::MessagePointer>& messages)
{
    std::map<std::string, analysis::talk::Party> creators;
    for (const auto& message : messages) {
        if (message->what != analysis::talk::Message::What::Reply || !message->reply.ok())
            continue;
        if (message->request.op == zk::Op::Create)
            creators[message->reply.path] = message->party;
        const auto creator = creators.find(message->request.path);
        if (message->request.op == zk::Op::Delete && creator != creators.end() &&
            creator->second != message->party)
            return {Text::tr("%1 deletes %2, which is %3's node.")
                        .arg(clientName(static_cast<std::size_t>(message->party)),
                             Phrases{Ground::lockPath}.name(creator->first),
                             clientName(static_cast<std::size_t>(creator->second)))};
    }
    return {};
}

} // namespace

QString orderSentence(const std::vector<std::pair<std::size_t, Mode>>& asks)
{
    QStringList names;
    for (const auto& ask : asks) {
        names << clientName(ask.first);
        if (hasReader(asks))
            names.last() =
                (ask.second == Mode::Shared ? Text::tr("%1 to read") : Text::tr("%1 to write")).arg(names.last());
    }
    return Text::tr("The clients ask for the lock in this order: %1.").arg(names.join(", "));
}

QStringList Table::orphanSentences()
{
    for (const auto& node : m_ground.lockNodes())
        for (const auto client : clientsThatAre(Seat::State::Idle))
            if (m_seats[client].traffic.hasSession(node.stat.ephemeralOwner) &&
                !m_standingNodes.contains(node.path))
                return {Text::tr("%1 neither holds nor waits, but its node %2 is still there. It stays for as "
                                 "long as the session lives.")
                            .arg(clientName(client), Phrases{Ground::lockPath}.name(node.path))};
    return {};
}

void Table::failAsStuck(std::size_t client)
{
    const Phrases phrases{Ground::lockPath};
    QStringList sentences{Text::tr("%1 still waits, although nobody has been inside for %2 s.")
                              .arg(clientName(client))
                              .arg(limit.count())};
    if (const auto orphans = orphanSentences(); !orphans.isEmpty())
        throw Failure{Property::NoOrphan, orphans + sentences};

    const auto& traffic = m_seats[client].traffic;
    QStringList ownNodes;
    QStringList persistentNodes;
    QHash<QString, std::size_t> waitersNodes;
    for (const auto& node : m_ground.lockNodes()) {
        for (const auto other : clientsThatAre(Seat::State::Waiting))
            if (other != client && m_seats[other].traffic.hasSession(node.stat.ephemeralOwner))
                waitersNodes[phrases.name(node.path)] = other;
        if (traffic.hasSession(node.stat.ephemeralOwner))
            ownNodes << phrases.name(node.path);
        else if (node.stat.ephemeralOwner == 0 && node.stat.cversion == 0 && node.path != Ground::lockPath)
            persistentNodes << phrases.name(node.path);
    }
    QStringList watched;
    m_ground.wiretap().read([&](const analysis::talk::Speakers& speakers) {
        for (const auto session : traffic.sessions())
            for (const auto& watch : speakers.at(session).watches)
                if (watch.second.isSet())
                    watched << phrases.name(watch.first);
    });
    const auto firstFew = [](const QStringList& names) { return names.mid(0, 3).join(", "); };
    if (traffic.lastRequest)
        sentences << Text::tr("Its last request was %1.").arg(describe(*traffic.lastRequest, phrases));
    sentences << (watched.isEmpty() ? Text::tr("It has no watch, so no event can wake it.")
                                    : Text::tr("It watches %1.").arg(firstFew(watched)));
    if (watched.size() == 1 && waitersNodes.contains(watched.first()))
        sentences
            << Text::tr("That is the node of %1, which waits too.").arg(clientName(waitersNodes[watched.first()]));
    if (ownNodes.size() > 1)
        sentences << Text::tr("It has more than one node: %1.").arg(firstFew(ownNodes));
    if (!persistentNodes.isEmpty())
        sentences << Text::tr("%1 is persistent, so it does not go with a session.").arg(persistentNodes.first());
    throw Failure{Property::Progress, sentences};
}

Finding Table::findingOf(const Failure& failure, Lesson lesson, bool hasFaults) const
{
    // A client that polls makes a long chart. Its start has the cause, and its end has the failure.
    constexpr std::ptrdiff_t keptAtEachEnd = 100;
    auto messages = m_ground.wiretap().messagesAfter(m_roundBegan);
    std::erase_if(messages, [](const auto& message) { return message->isHeartbeat(); });
    const auto left = std::ssize(messages) - 2 * keptAtEachEnd;
    auto story = m_story;
    if (hasFaults && !m_hasHadFault && !m_hasHeldBack) {
        story = {orderSentence(m_asks), Text::tr("The trial's fault has not even struck yet.")};
        lesson = Lesson::OneHolder;
    }
    if (!m_hasHadFault && hasReader(m_asks) && lesson != Lesson::MissedWakeUp)
        lesson = Lesson::Readers;
    Finding finding{.name = {},
                    .property = failure.property,
                    .story = story + theftSentences(messages) + failure.sentences,
                    .lesson = lesson,
                    .chart = conversationByParty(messages, Ground::lockPath)};
    if (auto& entries = finding.chart.entries; left > 1) {
        const auto gap = entries.erase(entries.begin() + keptAtEachEnd + 1, entries.end() - keptAtEachEnd) - 1;
        gap->kind = analysis::talk::Conversation::Kind::Action;
        gap->text = Text::tr("(%n message(s) left out)", nullptr, static_cast<int>(left));
        gap->isFailure = false;
    }
    for (std::size_t client = 0; client < m_seats.size(); ++client)
        if (const auto& program = m_seats[client].program)
            for (const auto& line : program->output())
                finding.output << clientName(client) + ": " + line;
    return finding;
}

} // namespace lockscope::sim::trial
