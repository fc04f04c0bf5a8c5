#include "support/reports/status_report.h"

#include "support/json_values.h"
#include "support/reports/problem_report.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/families.h"
#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/analysis/problems/wait_graph.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <future>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace Qt::StringLiterals;

constexpr std::size_t longestList = 10;

QString howToUnfold()
{
    return Text::tr("--all lists them.");
}

QJsonValue pathOrNull(const Node* node)
{
    return node ? fromUtf8(node->path) : QJsonValue();
}

QJsonArray rawNodes(const LockView& lock)
{
    QJsonArray nodes;
    for (const auto& node : lock.nodes())
        nodes.append(QJsonObject{{"node", fromUtf8(node->path)},
                                 {"data", fromUtf8(node->data)},
                                 {"dataLength", node->stat.dataLength},
                                 {"czxid", czxidOrNull(*node)},
                                 {"version", node->stat.version},
                                 {"session", hexOrNull(node->stat.ephemeralOwner)}});
    return nodes;
}

/// A long chain is shown by its start and by its root blocker.
QStringList chainLines(const std::vector<WaitLink>& chain)
{
    constexpr std::size_t shownAtStart = 7;
    QStringList lines;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        if (i < shownAtStart || i + 1 == chain.size())
            lines << "  > " + describe(chain[i]);
        else if (i == shownAtStart)
            lines << "  > " +
                         Text::tr("%n more link(s)", nullptr, static_cast<int>(chain.size() - shownAtStart - 1));
    }
    return lines;
}

} // namespace

StatusReport::StatusReport(const Snapshot& snapshot, const std::vector<LockPointer>& locks, bool raw)
    : m_snapshot(snapshot), m_raw(raw)
{
    // A folder's hint about empty paths joins the lock at that path, if there is one.
    std::map<std::string_view, Entry> byPath;
    for (const auto& lock : locks)
        byPath.try_emplace(lock->path, Entry{lock});
    for (const auto& finding : snapshot.findings)
        if (const auto entry = byPath.find(finding.lock->path); entry != byPath.end())
            entry->second.findings.push_back(&finding);
    for (const auto& hint : snapshot.hints)
        if (const auto entry = byPath.find(hint.lock->path); entry != byPath.end())
            entry->second.hints.push_back(&hint);
    const auto isListed = [&](const LockPointer& lock) { return byPath.contains(lock->path); };
    for (const auto& problem : snapshot.problems)
        if (problem.locks.empty() || std::ranges::any_of(problem.locks, isListed))
            m_problems.push_back(&problem);
    for (auto& entry : byPath)
        m_entries.push_back(std::move(entry.second));
    // Locks that nobody waits for and that have no finding stay in the order of their paths.
    std::ranges::stable_sort(m_entries, std::greater(), [&](const Entry& entry) {
        const bool matters = !entry.findings.empty() || entry.lock->waiting > 0;
        return matters ? severityOf(*entry.lock, !entry.findings.empty(), snapshot) : Severity();
    });
}

// Written a few locks at a time, because one document for 100,000 contenders would dwarf the snapshot.
void StatusReport::writeJson(const std::function<void(const QByteArray&)>& write, QJsonObject more) const
{
    QByteArray output = R"({"problems":[)";
    for (const auto* problem : m_problems)
        output += (problem == m_problems.front() ? "\n" : ",\n") +
                  toJsonLine(problemAsJson(*problem, problemMessage(*problem, m_snapshot)));
    output += R"(],"locks":[)";
    write(output);
    const auto linesOf = [this](std::span<const Entry> entries) {
        QByteArray lines;
        for (const auto& entry : entries)
            lines += (&entry == m_entries.data() ? "\n" : ",\n") + toJsonLine(toJson(entry));
        return lines;
    };
    // Making the JSON costs as much as all the rest of the command, so two threads share each batch.
    constexpr std::size_t batchSize = 256;
    for (std::size_t start = 0; start < m_entries.size(); start += batchSize) {
        const auto batch = std::span(m_entries).subspan(start, std::min(batchSize, m_entries.size() - start));
        auto secondHalf = std::async(std::launch::async, linesOf, batch.subspan(batch.size() / 2));
        write(linesOf(batch.first(batch.size() / 2)));
        write(secondHalf.get());
    }
    const auto& coverage = m_snapshot.coverage;
    more["coverage"] = QJsonObject{{"complete", coverage.isComplete()},
                                   {"nodes", static_cast<qint64>(coverage.nodes)},
                                   {"unreadable", static_cast<qint64>(coverage.unreadable.size())},
                                   {"unreadablePaths", pathsAsJson(coverage.unreadable)},
                                   {"leftOutPaths", pathsAsJson(coverage.leftOut)},
                                   {"exact", more.value("exact").toBool(coverage.isExact)}};
    more["missing"] = pathsAsJson(m_snapshot.missing);
    more["readOnlyServer"] = m_snapshot.isServerReadOnly;
    more["clock"] = m_snapshot.clock.confirmed ? "server" : "local";
    more["unrecognisedNodes"] = m_snapshot.unrecognisedNodes;
    write("]," + toJsonLine(more).sliced(1) + '\n');
}

QJsonObject StatusReport::toJson(const Entry& entry) const
{
    const auto& lock = *entry.lock;
    QJsonArray contenders;
    for (const auto& contender : lock.contenders)
        contenders.append(toJson(contender));
    QJsonObject object{{"path", fromUtf8(lock.path)},
                       {"dialect", fromUtf8(lock.dialect->reportedId)},
                       {"system", textOrNull(lock.dialect->system)},
                       {"role", roleId(lock.role)},
                       {"assumed", lock.isAssumed()},
                       {"waitersVisible", lock.dialect->waitersVisible},
                       {"holders", lock.holding},
                       {"waiters", lock.waiting},
                       {"contenders", contenders},
                       {"findings", toJson(entry.findings)},
                       {"hints", toJson(entry.hints)}};
    if (lock.lockedUntil > 0)
        object["lockedUntil"] = qint64{lock.lockedUntil};
    if (m_raw)
        object["nodes"] = rawNodes(lock);
    return object;
}

QJsonObject StatusReport::toJson(const Contender& contender) const
{
    const auto& node = *contender.node;
    const auto held =
        contender.state == State::Holding ? std::optional(m_snapshot.heldFor(contender)) : std::nullopt;
    // Qt keeps an object's fields sorted, and they are cheapest to add in that order.
    QJsonObject object;
    object.insert("address"_L1, textOrNull(m_snapshot.addressOf(contender.session())));
    object.insert("ageMs"_L1, millisecondsOrNull(m_snapshot.queuedFor(contender).most));
    object.insert("ctime"_L1, node.hasStat() ? qint64{node.stat.ctime} : QJsonValue());
    object.insert("czxid"_L1, czxidOrNull(node));
    if (contender.gateNode)
        object.insert("gateNode"_L1, pathOrNull(contender.gateNode));
    object.insert("heldAtLeastMs"_L1, held ? millisecondsOrNull(held->least) : QJsonValue());
    object.insert("heldAtMostMs"_L1, held ? millisecondsOrNull(held->most) : QJsonValue());
    object.insert("mode"_L1, modeId(contender.mode));
    object.insert("node"_L1, pathOrNull(&node));
    object.insert("owner"_L1, textOrNull(contender.owner));
    object.insert("persistent"_L1, node.hasStat() ? node.isPersistent() : QJsonValue());
    object.insert("session"_L1, hexOrNull(node.stat.ephemeralOwner));
    object.insert("state"_L1, stateId(contender.state));
    object.insert("waitsFor"_L1, pathOrNull(contender.waitsFor));
    return object;
}

QJsonArray StatusReport::toJson(const Findings& findings) const
{
    QJsonArray list;
    for (const auto* finding : findings)
        list.append(QJsonObject{{"advice", findingAdvice(*finding)},
                                {"kind", findingId(finding->kind)},
                                {"message", findingMessage(*finding, m_snapshot)},
                                {"node", pathOrNull(finding->node)}});
    return list;
}

QStringList StatusReport::problemsText(bool inFull) const
{
    const auto shown = inFull ? m_problems.size() : std::min(m_problems.size(), longestList);
    QStringList lines;
    for (const auto* problem : std::span(m_problems).first(shown)) {
        lines << problemLine(*problem, problemMessage(*problem, m_snapshot));
        for (const auto& line : problemEvidence(*problem, m_snapshot) + QStringList{problemAdvice(*problem)})
            lines << "   " + line;
    }
    if (shown < m_problems.size())
        lines << Text::tr("%n more problem(s).", nullptr, static_cast<int>(m_problems.size() - shown)) + ' ' +
                     howToUnfold();
    return lines;
}

/// The entries that are left out, because they are many and belong to one problem or family. The first of each
/// group has the line that stands for it.
std::map<const StatusReport::Entry*, QString> StatusReport::folds() const
{
    constexpr std::size_t shownOfAGroup = 3;
    std::map<std::string_view, const Problem*> problemOfLock;
    for (const auto* problem : m_problems)
        for (const auto& lock : problem->locks)
            problemOfLock.try_emplace(lock->path, problem);
    std::map<std::pair<const Problem*, std::string>, std::vector<const Entry*>> groups;
    for (const auto& entry : m_entries) {
        if (const auto problem = problemOfLock.find(entry.lock->path); problem != problemOfLock.end())
            groups[{problem->second, {}}].push_back(&entry);
        else if (auto family = m_snapshot.families ? m_snapshot.families->of(entry.lock->path) : "";
                 !family.empty() && entry.findings.empty())
            groups[{nullptr, std::move(family)}].push_back(&entry);
    }
    std::map<const Entry*, QString> folded;
    for (const auto& [group, entries] : groups) {
        if (entries.size() <= longestList)
            continue;
        for (const auto* entry : std::span(entries).subspan(shownOfAGroup))
            folded[entry] = QString();
        const auto count = static_cast<int>(entries.size() - shownOfAGroup);
        folded[entries[shownOfAGroup]] =
            (group.first ? Text::tr("%n more lock(s) with the same cause.", nullptr, count)
                         : Text::tr("%n more lock(s) like %1, with no finding.", nullptr, count)
                               .arg(escapeForDisplay(group.second))) +
            ' ' + howToUnfold();
    }
    return folded;
}

void StatusReport::printText(const QStringList& notes, bool inFull) const
{
    if (m_snapshot.isServerReadOnly)
        say(analysis::readOnlyServerNote() + '\n');
    if (!m_problems.empty())
        say(problemsText(inFull).join('\n') + '\n');
    const auto folded = inFull ? std::map<const Entry*, QString>() : folds();
    bool showsAges = false;
    for (const auto& entry : m_entries) {
        const auto fold = folded.find(&entry);
        const auto text = fold == folded.end() ? toText(entry, inFull).join('\n') : fold->second;
        if (!text.isEmpty())
            say((&entry == m_entries.data() ? "" : "\n") + text);
        showsAges |= entry.lock->oldestIndex >= 0;
    }
    auto footer = notes;
    if (showsAges && !m_snapshot.clock.confirmed)
        footer << clockNote(m_snapshot);
    if (!footer.isEmpty())
        say((m_entries.empty() ? "" : "\n") + footer.join('\n'));
}

QStringList StatusReport::toText(const Entry& entry, bool inFull) const
{
    const auto& lock = *entry.lock;
    QStringList lines{escapeForDisplay(lock.path) + "  " + lock.summary()};
    for (const auto* finding : entry.findings)
        lines << "  ! " + findingMessage(*finding, m_snapshot) << "    " + findingAdvice(*finding);
    for (const auto* hint : entry.hints)
        lines << "  ? " + Text::tr("Hint: %1").arg(findingMessage(*hint, m_snapshot))
              << "    " + findingAdvice(*hint);
    if (const auto* holder = lock.firstHolder(); holder && lock.waiting > 0 && m_snapshot.waits)
        lines << chainLines(m_snapshot.waits->chainFrom({entry.lock, holder}));
    if (!lock.contenders.empty())
        lines << contenderTable(lock, inFull);
    for (const auto& contender : lock.contenders)
        if (const auto address = m_snapshot.addressOf(contender.session());
            contender.state == State::Holding && !address.isEmpty())
            lines << "  " + Text::tr("%1 is connected from %2.").arg(contender.reference(), address);
    for (const auto& node : m_raw ? lock.nodes() : std::vector<NodePointer>())
        lines << "  " + Text::tr("%1  version %2, %3 bytes: %4")
                            .arg(escapeForDisplay(node->path), QString::number(node->stat.version),
                                 QString::number(node->stat.dataLength), escapeForDisplay(node->data, 400));
    return lines;
}

QString StatusReport::contenderTable(const LockView& lock, bool inFull) const
{
    const auto count = lock.contenders.size();
    const auto shown = inFull || count <= 3 * longestList ? count : 2 * longestList;
    QList<QStringList> rows{{Text::tr("STATE"), Text::tr("MODE"), Text::tr("OWNER"), Text::tr("SESSION"),
                             Text::tr("CZXID"), Text::tr("QUEUED"), Text::tr("HELD"), Text::tr("WAITS FOR"),
                             Text::tr("NODE")}};
    for (const auto& contender : std::span(lock.contenders).first(shown)) {
        const auto& node = *contender.node;
        rows.append({contender.stateText(), contender.modeText(), escapeForDisplay(contender.owner, 40),
                     contender.sessionText(), node.hasStat() ? hexText(node.stat.czxid) : "?",
                     m_snapshot.queuedFor(contender).brief(),
                     contender.state == State::Holding ? m_snapshot.heldFor(contender).brief() : QString(),
                     lock.blockerName(contender), escapeForDisplay(node.path)});
    }
    if (shown == count)
        return tabulate(rows, "  ");
    return tabulate(rows, "  ") + "\n  " +
           Text::tr("%n more client(s).", nullptr, static_cast<int>(count - shown)) + ' ' + howToUnfold();
}

} // namespace lockscope::cli
