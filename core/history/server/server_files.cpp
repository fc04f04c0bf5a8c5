#include "lockscope/history/server/server_files.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/server/server_tree.h"

#include <QDir>
#include <array>

namespace lockscope::history {
namespace {

using namespace analysis;
using std::chrono::milliseconds;

// By default, a leader that has lost its quorum goes on proposing for at most this many milliseconds.
constexpr std::int64_t unconfirmedTime = 10'000;

QString nameOf(const QString& file)
{
    return escapeForDisplay(QFileInfo(file).fileName().toStdString());
}

/// The first transaction of a new server alone, or of a new ensemble.
bool isVeryFirst(zk::Zxid zxid)
{
    return zxid == 1 || zxid == (zk::Zxid{1} << 32) + 1;
}

/// What a run of consecutive transactions shows about the tree as it was before them.
struct Hindsight {
    zk::Zxid last = 0;
    /// Nodes that the run deletes without having created them, with their sessions where known.
    std::map<std::string, zk::SessionId> earlierNodes;
    /// Hashes of the paths of the folders in which anything is deleted.
    std::unordered_set<std::size_t> movingFolders;
    std::unordered_set<zk::SessionId> endedSessions;
};

/// A snapshot that has been checked.
struct Anchor {
    zk::Zxid zxid = 0;
    QString file;
    zk::Zxid newestZxid = 0;
    std::int64_t newestTime = 0;
};

/// Tells a close from an expiry. Some Rust clients close with the request number 0, as the server does when it
/// expires a session. But no session expires sooner than its timeout after a write.
class SessionEndings {
public:
    void noteTimeout(zk::SessionId session, std::int64_t timeout) { m_sessions[session].timeout = timeout; }

    Step::Cause causeOf(const Transaction& transaction)
    {
        if (transaction.sessionTimeout > 0)
            noteTimeout(transaction.session, transaction.sessionTimeout);
        const auto found = m_sessions.find(transaction.session);
        if (found == m_sessions.end())
            return transaction.cause;
        auto& session = found->second;
        if (!transaction.endsSession()) {
            session.lastWrite = transaction.time;
            return transaction.cause;
        }
        // The leader hears of a write a moment before it stamps it, so a tenth is left as a margin.
        const bool wroteLately = transaction.time - session.lastWrite < session.timeout * 9 / 10;
        m_sessions.erase(found);
        return wroteLately ? Step::Cause::SessionClosed : transaction.cause;
    }

private:
    struct Session {
        std::int64_t timeout = 0;
        std::int64_t lastWrite = 0;
    };

    std::unordered_map<zk::SessionId, Session> m_sessions;
};

/// Logs come in runs of consecutive transactions, with gaps between them. Each run is played from a picture of the
/// tree as it was just before the run.
///
/// No snapshot is such a picture, because it is written while the tree changes, and usually in the middle of a
/// run. But the nodes that existed before the run are those that the snapshot has with an earlier `czxid`,
/// together with those that the run deletes without having created them.
class ServerPlayer {
public:
    ServerPlayer(const ServerFiles& files, Playback& playback)
        : m_files(files), m_playback(playback), m_tree(playback.tree, playback.options().roots)
    {
    }

    void play()
    {
        m_playback.coverage.isFromServer = m_playback.coverage.isExact = true;
        m_playback.tracker.clock = {Micros(0), true};
        m_playback.tracker.learnsClock = false;
        LogReader reader(m_files.logs);
        Transaction transaction;
        for (std::size_t count = 0; reader.next(transaction); ++count) {
            if (count % 4096 == 0)
                m_playback.reportProgress(reader.progress());
            if (continuesRun(m_last, transaction.zxid))
                followLeadersClock(transaction);
            else if (!beginRun(reader, transaction))
                return;
            if (epochOf(transaction.zxid) != epochOf(m_last))
                noteNewLeader(transaction);
            m_lastTime = transaction.time + m_clockShift;
            m_recentTimes[count % m_recentTimes.size()] = m_lastTime;
            if (!m_playback.reach(milliseconds(m_lastTime)))
                return markIfNearTheEnd(reader, transaction);
            transaction.time = m_lastTime;
            m_tree.apply(transaction);
            m_playback.commit(true, m_endings.causeOf(transaction), transaction.session);
            m_last = transaction.zxid;
        }
        markUnconfirmed();
        for (const auto& name : reader.strays())
            m_playback.coverage.remarks
                << Text::tr("%1 is passed over, because its entries do not belong with the other logs.").arg(name);
        finish(reader.damage());
    }

private:
    /// An idle ensemble writes nothing either, so a silence is an outage only if it interrupts steady work.
    void noteNewLeader(const Transaction& first)
    {
        constexpr std::int64_t longestBusyStretch = 20'000;
        constexpr std::int64_t leastSilence = 2000;
        constexpr std::int64_t longestSilence = 600'000;
        m_leaderSince = first.time + m_clockShift;
        if (m_last == 0 || milliseconds(m_leaderSince) > m_playback.options().until)
            return;
        m_playback.coverage.leaderChanges.emplace_back(milliseconds(m_leaderSince));
        const auto silence = m_leaderSince - m_lastTime;
        if (isNextAfter(m_last, first.zxid) && m_lastTime - std::ranges::min(m_recentTimes) < longestBusyStretch &&
            silence >= leastSilence && silence <= longestSilence)
            m_playback.tracker.noteOutage({milliseconds(m_lastTime), milliseconds(m_leaderSince)});
    }

    /// When the leader's clock steps back, later times are moved forward by as much, so that durations stay right.
    /// A new leader brings its own clock, and is moved only as far as that clock needs.
    void followLeadersClock(const Transaction& next)
    {
        constexpr std::int64_t leastStepWorthTelling = 1000;
        constexpr qsizetype mostRemarks = 10;
        const bool hasSameLeader = epochOf(next.zxid) == epochOf(m_last);
        const auto shift = std::max(hasSameLeader ? m_clockShift : 0, m_lastTime - next.time);
        auto& remarks = m_playback.coverage.remarks;
        if (shift - m_clockShift >= leastStepWorthTelling && remarks.size() < mostRemarks)
            remarks << Text::tr("The leader's clock stepped back at %1. Until the next change of leader, times "
                                "are given %2 later than the log has them.")
                           .arg(dateAndTime(milliseconds(m_lastTime)), durationText(milliseconds(shift)));
        m_clockShift = shift;
    }

    /// Entries that a later leader's entries follow were committed, and so is all that a server logs alone.
    void markUnconfirmed()
    {
        if (epochOf(m_last) > 0)
            m_playback.coverage.unconfirmedFrom =
                milliseconds(std::max(m_lastTime - unconfirmedTime, m_leaderSince));
    }

    /// Playing has stopped before `next`. What it has shown is unconfirmed if the log ends soon after that.
    void markIfNearTheEnd(LogReader& reader, Transaction& next)
    {
        const auto shownUntil = m_playback.present() / milliseconds(1);
        do {
            m_lastTime = next.time + m_clockShift;
            if (epochOf(next.zxid) != epochOf(m_last) || m_lastTime - shownUntil > unconfirmedTime)
                return;
        } while (reader.next(next));
        markUnconfirmed();
    }

    const std::optional<Anchor>& checked(zk::Zxid zxid)
    {
        const auto [entry, isNew] = m_checked.try_emplace(zxid);
        if (!isNew)
            return entry->second;
        Anchor anchor{zxid, m_files.snapshots.at(zxid)};
        const auto note = [&](const SavedNode& node) {
            anchor.newestZxid = std::max({anchor.newestZxid, node.mzxid, node.stat.pzxid});
            anchor.newestTime = std::max(anchor.newestTime, node.stat.mtime);
        };
        if (readSnapshot(anchor.file, m_playback.options().stop, note))
            entry->second = anchor;
        else
            m_badSnapshots << nameOf(anchor.file);
        return entry->second;
    }

    /// The latest good snapshot whose zxid is in the range.
    std::optional<Anchor> latestSnapshot(zk::Zxid from, zk::Zxid below)
    {
        for (auto entry = m_files.snapshots.lower_bound(below);
             entry != m_files.snapshots.begin() && (--entry)->first >= from;)
            if (const auto& anchor = checked(entry->first))
                return anchor;
        return {};
    }

    /// A server that was away while the leader changed is sent a snapshot, and its logs lack what that has.
    bool continuesRun(zk::Zxid previous, zk::Zxid next)
    {
        if (previous == 0 || !isNextAfter(previous, next))
            return false;
        const auto sent = next - 1 == previous ? std::nullopt : latestSnapshot(previous + 1, next);
        return !sent || std::min(sent->newestZxid, next - 1) <= previous;
    }

    Hindsight lookAhead(const LogReader& from)
    {
        Hindsight hindsight;
        const std::hash<std::string_view> hash;
        std::unordered_set<std::size_t> created;
        LogReader reader(m_files.logs, from.position());
        for (Transaction transaction; reader.next(transaction) && !m_playback.isOver();) {
            if (hindsight.last != 0 && !continuesRun(hindsight.last, transaction.zxid))
                break;
            hindsight.last = transaction.zxid;
            if (transaction.endsSession() && !transaction.operations.empty() && m_last != 0)
                hindsight.endedSessions.insert(transaction.session);
            for (const auto& operation : transaction.operations) {
                if (operation.kind == Transaction::Operation::Kind::Create &&
                    m_tree.keeps(operation.path, operation.isEphemeral))
                    created.insert(hash(operation.path));
                if (operation.kind != Transaction::Operation::Kind::Delete || operation.path == "/")
                    continue;
                if (m_last != 0)
                    hindsight.movingFolders.insert(hash(zk::parentPath(operation.path)));
                if (created.erase(hash(operation.path)) == 0 && m_tree.keeps(operation.path, false))
                    hindsight.earlierNodes.emplace(operation.path,
                                                   transaction.endsSession() ? transaction.session : 0);
            }
        }
        return hindsight;
    }

    std::optional<Anchor> anchorFor(zk::Zxid first, zk::Zxid last)
    {
        if (auto before = latestSnapshot(m_last, first); before && isNextAfter(before->zxid, first))
            return before;
        for (auto entry = m_files.snapshots.lower_bound(first); entry != m_files.snapshots.end(); ++entry)
            if (entry->first <= last || isNextAfter(last, entry->first))
                if (const auto& anchor = checked(entry->first))
                    return anchor;
        return {};
    }

    /// With no snapshot after a gap, nothing says whether a node that is never deleted later outlived the gap. It
    /// is taken to have done so if it was older than the gap is long, and if its queue never moves again.
    void keepLikelySurvivors(const Hindsight& hindsight, std::int64_t resumesAt)
    {
        const auto gapStart = m_playback.coverage.gaps.back().from.value_or(Time()) / milliseconds(1);
        for (const auto& entry : m_playback.tree.folders()) {
            const bool moves = hindsight.movingFolders.contains(std::hash<std::string_view>()(entry.first));
            m_playback.tree.open(entry.first);
            for (const auto& child : entry.second->children) {
                const auto& node = child.second.node;
                if (node->isPersistent() || (!moves && gapStart - node->stat.ctime >= resumesAt - gapStart &&
                                             !hindsight.endedSessions.contains(node->stat.ephemeralOwner)))
                    m_playback.tree.put(entry.second, node);
            }
        }
    }

    void putSnapshot(const Anchor& anchor, zk::Zxid before)
    {
        const auto putNode = [&](const SavedNode& node) {
            if (node.stat.czxid < before)
                m_tree.put(node);
        };
        readSnapshot(
            anchor.file, m_playback.options().stop, putNode,
            [this](zk::SessionId session, std::int64_t timeout) { m_endings.noteTimeout(session, timeout); });
    }

    /// False if playing is over.
    bool beginRun(const LogReader& reader, const Transaction& first)
    {
        const bool isFirstRun = m_last == 0;
        const auto hindsight = isFirstRun && isVeryFirst(first.zxid) && !latestSnapshot(1, first.zxid)
                                   ? Hindsight()
                                   : lookAhead(reader);
        const auto anchor = anchorFor(first.zxid, hindsight.last);
        const bool isFromTheStart =
            isFirstRun && hindsight.earlierNodes.empty() &&
            (anchor ? anchor->zxid < first.zxid && anchor->newestZxid == 0 : isVeryFirst(first.zxid));
        if (!isFirstRun)
            m_playback.beginGap(gapCause(reader.damage(), first.zxid, anchor.has_value()));
        followLeadersClock(first);
        const auto resumesAt = first.time + m_clockShift;
        // The picture comes a microsecond before the first transaction.
        if (!m_playback.reach(milliseconds(resumesAt) - Micros(isFirstRun ? 0 : 1)))
            return false;
        if (isFirstRun && !isFromTheStart) {
            m_playback.addGap({Gap::Kind::Start,
                               {},
                               m_playback.present(),
                               gapCause(reader.damage(), first.zxid, anchor.has_value())});
            m_playback.coverage.isExact = anchor.has_value();
        }
        m_tree.beginPicture();
        if (anchor)
            putSnapshot(*anchor, first.zxid);
        else if (!isFirstRun)
            keepLikelySurvivors(hindsight, resumesAt);
        for (const auto& node : hindsight.earlierNodes)
            m_tree.putByName(node.first, node.second);
        m_tree.endPicture();
        m_playback.commit(false);
        m_playback.endGap();
        return true;
    }

    QString gapCause(const QString& damage, zk::Zxid resumesAt, bool isAnchored)
    {
        QStringList sentences{
            m_last == 0 ? Text::tr("the logs before transaction %1 are purged or missing.").arg(hexText(resumesAt))
                        : Text::tr("the transactions between %1 and %2 are missing.")
                              .arg(hexText(m_last), hexText(resumesAt))};
        if (!damage.isEmpty())
            sentences << damage;
        if (!m_badSnapshots.isEmpty())
            sentences << Text::tr("Damaged or unreadable: %1.").arg(std::exchange(m_badSnapshots, {}).join(", "));
        if (!isAnchored)
            sentences << Text::tr("No snapshot says which nodes existed then, so later grants are estimates: a "
                                  "holder from that time is unknown if it never leaves.");
        return sentences.join(' ');
    }

    /// A snapshot can be newer than the logs, or all that there is.
    void finish(const QString& damage)
    {
        const auto newest = m_files.snapshots.upper_bound(m_last) == m_files.snapshots.end()
                                ? std::nullopt
                                : latestSnapshot(m_last + 1, std::numeric_limits<zk::Zxid>::max());
        if (!newest || newest->newestZxid <= m_last) {
            if (m_last == 0 && m_files.logs.empty())
                m_playback.addGap({Gap::Kind::End, {}, {}, lackOfLogs()});
            else if (!damage.isEmpty())
                m_playback.addGap({Gap::Kind::End,
                                   m_last == 0 ? std::nullopt : std::optional(m_playback.present()),
                                   {},
                                   damage});
            return;
        }
        if (m_last != 0)
            m_playback.beginGap(gapCause(damage, newest->zxid + 1, true));
        if (!m_playback.reach(milliseconds(newest->newestTime)))
            return;
        if (m_last == 0)
            m_playback.addGap(
                {Gap::Kind::Start, {}, m_playback.present(), damage.isEmpty() ? lackOfLogs() : damage});
        m_playback.coverage.isExact = false;
        m_tree.beginPicture();
        putSnapshot(*newest, std::numeric_limits<zk::Zxid>::max());
        m_tree.endPicture();
        m_playback.commit(false);
        m_playback.endGap();
    }

    static QString lackOfLogs()
    {
        return Text::tr(
            "there are only snapshots here. If zoo.cfg has a dataLogDir, name that folder too (--logs).");
    }

    const ServerFiles& m_files;
    Playback& m_playback;
    ServerTree m_tree;
    SessionEndings m_endings;
    std::map<zk::Zxid, std::optional<Anchor>> m_checked;
    QStringList m_badSnapshots;
    zk::Zxid m_last = 0;
    std::int64_t m_lastTime = 0;
    std::array<std::int64_t, 20> m_recentTimes{}; ///< Of the last transactions, in no order.
    std::int64_t m_leaderSince = 0;
    std::int64_t m_clockShift = 0; ///< Milliseconds that are added to the times in the log.
};

void addFilesAt(const QString& path, ServerFiles& files)
{
    static const QRegularExpression form(R"(^(log|snapshot)\.([0-9a-fA-F]{1,15})(\.gz|\.snappy)?$)");
    QFileInfoList entries{QFileInfo(path)};
    if (entries.front().isDir()) {
        const QFileInfo inner(QDir(path).filePath("version-2"));
        if (inner.isDir() && !inner.isReadable())
            throw FileError(inner.filePath(), qt_error_string(EACCES));
        entries = QDir(inner.isDir() ? inner.filePath() : path).entryInfoList(QDir::Files);
    }
    for (const auto& entry : std::as_const(entries))
        if (const auto match = form.match(entry.fileName()); match.hasMatch() && entry.isFile())
            (match.captured(1) == "log" ? files.logs
                                        : files.snapshots)[match.captured(2).toLongLong(nullptr, 16)] =
                entry.filePath();
}

} // namespace

ServerFiles ServerFiles::in(const QString& data, const QString& logFolder)
{
    ServerFiles files;
    addFilesAt(data, files);
    if (!logFolder.isEmpty())
        addFilesAt(logFolder, files);
    return files;
}

void playServerFiles(const ServerFiles& files, Playback& playback)
{
    ServerPlayer(files, playback).play();
}

} // namespace lockscope::history
