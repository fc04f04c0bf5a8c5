#include "lockscope/monitor/browse.h"

#include "lockscope/analysis/tree/node_data.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

#include <algorithm>

namespace lockscope::monitor {

using zk::Code;
using zk::Request;

NodeDetails fetchDetails(zk::BlockingSession& session, const std::string& path)
{
    auto replies = askAll(session, {Request::getData(path), Request::exists(path), {zk::Op::GetReaders, path}});
    auto& content = replies[0];
    const auto& probe = content.ok() ? content : replies[1];
    auto& rights = replies[2];
    NodeDetails details{path, content.code != Code::NoNode};
    if (probe.ok())
        details.stat = probe.stat;
    if (content.ok())
        details.data = std::move(content.data);
    if (rights.ok())
        details.acl = std::move(rights.acl);
    return details;
}

QList<QStringList> NodeDetails::facts() const
{
    const auto timeText = [](std::int64_t milliseconds) {
        return milliseconds == 0 ? QString("-") : dateAndTime(std::chrono::milliseconds(milliseconds));
    };
    QList<QStringList> rows;
    if (stat) {
        rows = {
            {Text::tr("Session"), stat->ephemeralOwner == 0 ? Text::tr("none") : hexText(stat->ephemeralOwner)},
            {Text::tr("Created"), timeText(stat->ctime) + ", czxid " + hexText(stat->czxid)},
            {Text::tr("Written"), timeText(stat->mtime) + ", version " + QString::number(stat->version)},
            {Text::tr("Children"), QString("%1, cversion %2, pzxid %3")
                                       .arg(stat->numChildren)
                                       .arg(stat->cversion)
                                       .arg(hexText(stat->pzxid))},
            {Text::tr("Data"), Text::tr("%n byte(s)", nullptr, stat->dataLength)}};
    }
    QStringList entries;
    for (const auto& entry : acl.value_or(std::vector<zk::Acl>()))
        entries << escapeForDisplay(entry.scheme + ':' + entry.id, 200) + ':' + permissionLetters(entry);
    rows.append({Text::tr("ACL"), acl ? entries.join(", ") : Text::tr("hidden")});
    return rows;
}

QString NodeDetails::dataText() const
{
    return data ? analysis::prettyData(*data) : Text::tr("The server refuses permission to read the data.");
}

QString permissionLetters(const zk::Acl& acl)
{
    using A = zk::Acl;
    constexpr std::array<std::pair<int, char>, 5> letters{
        {{A::Create, 'c'}, {A::Delete, 'd'}, {A::Read, 'r'}, {A::Write, 'w'}, {A::Admin, 'a'}}};
    QString text;
    for (const auto& letter : letters)
        if ((acl.permissions & letter.first) != 0)
            text += letter.second;
    return text;
}

QString shapeOf(const zk::Stat& stat)
{
    if (stat.ephemeralOwner != 0)
        return Text::tr("ephemeral");
    return stat.numChildren > 0 ? Text::tr("%n node(s)", nullptr, stat.numChildren) : QString();
}

QString lockMarkOf(const std::string& path, const analysis::LockView* atPath, const analysis::LockView* atParent)
{
    if (atPath && !atPath->isUnknown())
        return atPath->summary();
    const auto* contender = atParent && !atParent->isUnknown() ? atParent->findNode(path) : nullptr;
    return contender ? contender->stateText() + ": " + contender->displayName() : QString();
}

QString listingWarning(std::string_view path, const zk::Names& children)
{
    // This is the default of jute.maxbuffer. Each name travels with four bytes of length.
    constexpr std::size_t limit = 0xfffff;
    std::size_t bytes = 0;
    for (const auto name : children)
        bytes += name.size() + 4;
    if (bytes < limit / 4 * 3)
        return {};
    return (bytes > limit
                ? Text::tr("The listing of %1 takes %2 kB. A Java client with default settings reads at "
                           "most 1 MB, and loses its connection if it lists this path.")
                : Text::tr("The listing of %1 takes %2 kB, which is near the 1 MB that a Java client with "
                           "default settings can read."))
        .arg(escapeForDisplay(path, 200), QString::number(bytes / 1024));
}

const Browser::Listing& Browser::listingOf(const std::string& path, const zk::Reply& probe)
{
    const auto started = zk::Clock::now();
    auto& listing = m_listings[path];
    const bool isCurrent = !listing.reply.path.empty() && listing.reply.ok() && probe.ok() &&
                           listing.reply.stat.pzxid == probe.stat.pzxid;
    if (isCurrent || started < listing.keptUntil)
        return listing;
    listing.reply = askAll(*m_session, {Request::getChildren(path)}).front();
    listing.sorted.assign(listing.reply.children.begin(), listing.reply.children.end());
    std::ranges::sort(listing.sorted);
    // A huge folder that keeps changing must not keep the server busy.
    listing.keptUntil = started + std::chrono::microseconds(25) * std::ssize(listing.sorted);
    return listing;
}

Browser::Look Browser::look(const Wanted& wanted, const std::stop_token& stop)
{
    if (!m_session)
        m_session.emplace(m_options, stop);
    std::erase_if(m_listings, [&](const auto& entry) { return !wanted.folders.contains(entry.first); });
    std::vector<Request> probes;
    for (const auto& folder : wanted.folders)
        probes.push_back(Request::exists(folder.first));
    for (const auto& path : wanted.stats)
        probes.push_back(Request::exists(path));
    probes.push_back(Request::exists(wanted.details));
    const auto replies = askAll(*m_session, std::move(probes));

    Look look;
    for (const auto& reply : replies)
        if (reply.ok())
            look.stats[reply.path] = reply.stat;
    auto probe = replies.begin();
    for (const auto& [path, open] : wanted.folders) {
        const auto& listing = listingOf(path, *probe++);
        auto& page = look.folders[path];
        page.isRefused = listing.reply.code == Code::NoAuth;
        page.warning = listingWarning(path, listing.reply.children);
        // The very name that was typed is wanted, however many others contain it.
        const auto exact = open.filter.toStdString();
        for (const auto name : listing.sorted) {
            if (!open.filter.isEmpty() && !fromUtf8(name).contains(open.filter, Qt::CaseInsensitive))
                continue;
            if (page.names.size() < open.limit || name == exact)
                page.names.emplace_back(name);
            else
                ++page.more;
        }
    }
    // Large data is read again only when it has changed.
    const auto& stat = m_details.stat;
    const bool isKept = m_details.path == wanted.details && stat && stat->dataLength > 10'000 &&
                        look.stats.contains(wanted.details) && look.stats.at(wanted.details) == *stat;
    if (!isKept)
        m_details = fetchDetails(*m_session, wanted.details);
    look.details = m_details;
    return look;
}

} // namespace lockscope::monitor
