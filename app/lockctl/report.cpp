#include "report.h"

#include "terminal.h"

#include "lockscope/monitor/findings.h"
#include "lockscope/monitor/text.h"
#include "lockscope/monitor/wait_graph.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockscope::cli {
namespace {

using namespace monitor;
using cli::Text;
using FindingsByLock = std::multimap<std::string_view, const Finding*>;

FindingsByLock byLock(const Snapshot& snapshot)
{
    FindingsByLock findings;
    for (const auto& finding : snapshot.findings)
        findings.emplace(finding.lock->path(), &finding);
    return findings;
}

std::vector<const Finding*> findingsOf(const FindingsByLock& findings, const LockView& lock)
{
    std::vector<const Finding*> own;
    for (auto entry = findings.lower_bound(lock.path()); entry != findings.end() && entry->first == lock.path();
         ++entry)
        own.push_back(entry->second);
    return own;
}

std::vector<NodePointer> rawNodes(const LockView& lock)
{
    std::vector<NodePointer> nodes;
    for (const auto& directory : {lock.source.main, lock.source.gate, lock.source.leases})
        if (directory)
            nodes.insert(nodes.end(), directory->children.begin(), directory->children.end());
    return nodes;
}

std::string quote(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::string quoteOrNull(std::string_view text)
{
    return text.empty() ? "null" : quote(text);
}

std::string sessionOf(const Node& node)
{
    return node.isEphemeral() ? zk::hex(node.stat.ephemeralOwner) : std::string();
}

std::string contenderJson(const Snapshot& snapshot, const Contender& contender)
{
    constexpr std::array states{"holding", "waiting", "unknown"};
    const auto& node = *contender.node;
    const bool holds = contender.state == State::Holding;
    return fmt::format(
        R"({{"node":{},"state":"{}","mode":"{}","owner":{},"session":{},"czxid":"{:#x}","waitsFor":{},)"
        R"("ctime":{},"heldAtLeastMs":{},"address":{}}})",
        quote(node.path), states.at(static_cast<std::size_t>(contender.state)),
        contender.mode == Mode::Shared ? "shared" : "exclusive", quoteOrNull(contender.owner),
        node.isEphemeral() ? '"' + sessionOf(node) + '"' : "null", node.stat.czxid,
        contender.waitsFor ? quote(contender.waitsFor->path) : "null", node.stat.ctime,
        holds ? std::to_string(snapshot.heldFor(contender).duration.count() / 1000) : "null",
        quoteOrNull(snapshot.addressOf(contender.session()).toStdString()));
}

template <class Items, class Render>
std::string jsonList(const Items& items, Render render)
{
    std::string list = "[";
    for (const auto& item : items)
        (list += list.size() > 1 ? "," : "") += render(item);
    return list + ']';
}

QString contenderTable(const Snapshot& snapshot, const LockView& lock)
{
    QList<QStringList> rows{{Text::tr("STATE"), Text::tr("MODE"), Text::tr("OWNER"), Text::tr("SESSION"),
                             Text::tr("CZXID"), Text::tr("QUEUED"), Text::tr("HELD"), Text::tr("WAITS FOR"),
                             Text::tr("NODE")}};
    for (const auto& contender : lock.contenders) {
        const auto& node = *contender.node;
        const auto blocker = contender.waitsForIndex >= 0
                                 ? lock.contenders[static_cast<std::size_t>(contender.waitsForIndex)].reference()
                             : contender.waitsFor ? inert(contender.waitsFor->name(), 40)
                                                  : QString();
        rows.append({contender.stateText(), contender.modeText(), inert(contender.owner, 40),
                     node.isEphemeral() ? inert(sessionOf(node)) : Text::tr("none"),
                     inert(zk::hex(static_cast<std::uint64_t>(node.stat.czxid))),
                     snapshot.queuedFor(contender).brief(),
                     contender.state == State::Holding ? snapshot.heldFor(contender).brief() : QString(), blocker,
                     inert(node.path)});
    }
    return tabulate(rows, "  ");
}

} // namespace

// Written a lock at a time, because one document for 100,000 contenders would dwarf the snapshot.
void printJson(const Snapshot& snapshot, const std::vector<LockPointer>& locks, bool raw)
{
    const auto findings = byLock(snapshot);
    const auto findingJson = [&](const Finding* finding) {
        return fmt::format(R"({{"kind":"{}","message":{},"advice":{},"node":{}}})", findingId(finding->kind),
                           quote(findingMessage(*finding, snapshot).toStdString()),
                           quote(findingAdvice(*finding).toStdString()),
                           finding->node ? quote(finding->node->path) : "null");
    };
    const auto nodeJson = [](const NodePointer& node) {
        return fmt::format(R"({{"node":{},"data":{},"dataLength":{},"czxid":"{:#x}","version":{},"session":{}}})",
                           quote(node->path), quote(node->data), node->stat.dataLength, node->stat.czxid,
                           node->stat.version, quoteOrNull(sessionOf(*node)));
    };
    fmt::print(R"({{"locks":[)");
    for (const auto& lock : locks)
        fmt::print(
            R"({}{{"path":{},"dialect":"{}","assumed":{},"waitersVisible":{},"contenders":{},"findings":{}{}}})",
            &lock == locks.data() ? "\n" : ",\n", quote(lock->path()), lock->dialect->id, lock->assumed,
            !lock->dialect->has(Dialect::WaitersInvisible),
            jsonList(lock->contenders,
                     [&](const Contender& contender) { return contenderJson(snapshot, contender); }),
            jsonList(findingsOf(findings, *lock), findingJson),
            raw ? R"(,"nodes":)" + jsonList(rawNodes(*lock), nodeJson) : "");
    say("]}");
}

void printText(const Snapshot& snapshot, const std::vector<LockPointer>& locks, bool raw)
{
    const auto findings = byLock(snapshot);
    // The snapshot's findings are worst first, so their addresses rank them.
    const auto worst = [&](const LockPointer& lock) {
        const auto own = findingsOf(findings, *lock);
        return own.empty() ? snapshot.findings.data() + snapshot.findings.size() : own.front();
    };
    auto ordered = locks;
    std::stable_sort(ordered.begin(), ordered.end(),
                     [&](const auto& a, const auto& b) { return worst(a) < worst(b); });
    for (const auto& lock : ordered) {
        QStringList lines{(&lock == ordered.data() ? "" : "\n") + inert(lock->path()) + "  " + lock->summary()};
        for (const auto* finding : findingsOf(findings, *lock))
            lines << "  ! " + findingMessage(*finding, snapshot) << "    " + findingAdvice(*finding);
        if (const auto* holder = lock->firstHolder(); holder && lock->waiting > 0 && locks.size() <= 1000)
            for (const auto& link : chainOfWaiting(snapshot, {lock, holder}))
                lines << "  > " + describe(link);
        if (!lock->contenders.empty())
            lines << contenderTable(snapshot, *lock);
        for (const auto& contender : lock->contenders)
            if (const auto address = snapshot.addressOf(contender.session());
                contender.state == State::Holding && !address.isEmpty())
                lines << "  " + Text::tr("%1 is connected from %2.").arg(contender.reference(), address);
        for (const auto& node : raw ? rawNodes(*lock) : std::vector<NodePointer>())
            lines << "  " + Text::tr("%1  version %2, %3 bytes: %4")
                                .arg(inert(node->path), QString::number(node->stat.version),
                                     QString::number(node->stat.dataLength), inert(node->data, 400));
        say(lines.join('\n'));
    }
}

} // namespace lockscope::cli
