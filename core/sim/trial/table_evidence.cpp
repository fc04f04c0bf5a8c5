// How a Table explains a failure.

#include "lockscope/sim/trial/table.h"

#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/text.h"

namespace lockscope::sim::trial {

using analysis::talk::clientName;
using analysis::talk::Phrases;

QStringList Table::orphanSentences()
{
    QStringList sentences;
    for (const auto& node : m_ground.lockNodes()) {
        for (const auto client : clientsThatAre(Seat::State::Idle))
            if (std::ranges::count(m_seats[client].traffic.sessions(), node.stat.ephemeralOwner) > 0 &&
                !m_standingNodes.contains(node.path) && sentences.isEmpty())
                sentences << Text::tr(
                                 "%1 neither holds nor waits, but its node %2 is still there. It stays for as "
                                 "long as the session lives.")
                                 .arg(clientName(client), Phrases{Ground::lockPath}.name(node.path));
    }
    return sentences;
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
    for (const auto& node : m_ground.lockNodes()) {
        if (std::ranges::count(traffic.sessions(), node.stat.ephemeralOwner) > 0)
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
    if (ownNodes.size() > 1)
        sentences << Text::tr("It has more than one node: %1.").arg(firstFew(ownNodes));
    if (!persistentNodes.isEmpty())
        sentences << Text::tr("%1 is persistent, so it does not go with a session.").arg(persistentNodes.first());
    throw Failure{Property::Progress, sentences};
}

Finding Table::findingOf(const Failure& failure) const
{
    // A client that polls makes a long chart. Its start has the cause, and its end has the failure.
    constexpr std::ptrdiff_t keptAtEachEnd = 100;
    auto messages = m_ground.wiretap().messagesAfter(m_roundBegan);
    std::erase_if(messages, [](const auto& message) { return message->isHeartbeat(); });
    const auto left = std::ssize(messages) - 2 * keptAtEachEnd;
    Finding finding{.name = {},
                    .property = failure.property,
                    .story = m_story + failure.sentences,
                    .chart = conversationByParty(messages, Ground::lockPath)};
    if (auto& entries = finding.chart.entries; left > 1) {
        const auto gap = entries.erase(entries.begin() + keptAtEachEnd + 1, entries.end() - keptAtEachEnd) - 1;
        gap->kind = analysis::talk::Conversation::Kind::Action;
        gap->text = Text::tr("(%n message(s) left out)", nullptr, static_cast<int>(left));
        gap->isFailure = false;
    }
    for (std::size_t client = 0; client < m_seats.size(); ++client)
        for (const auto& line : m_seats[client].program ? m_seats[client].program->output() : QStringList())
            finding.output << clientName(client) + ": " + line;
    return finding;
}

} // namespace lockscope::sim::trial
