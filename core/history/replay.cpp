#include "lockscope/history/replay.h"

#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"
#include "lockscope/history/step_unpacker.h"

namespace lockscope::history {

using namespace analysis;

namespace {

constexpr std::size_t maxListedFreeLocks = 5000;

Incident incidentOf(const PastProblem& past)
{
    const auto& problem = past.problem;
    const auto period =
        past.endedAt ? Text::tr("From %1 to %2.").arg(dateAndTime(problem.since), dateAndTime(*past.endedAt))
                     : Text::tr("From %1 on.").arg(dateAndTime(problem.since));
    return {.kind = Incident::Kind::Problem,
            .at = past.raisedAt,
            .lock = problem.locks.empty() ? "" : problem.locks.front()->path,
            .node = problem.holds.empty() ? "" : problem.holds.front().contender->node->path,
            .message = Text::tr("%1: %2").arg(problemTitle(problem), past.message) + ' ' + period};
}

} // namespace

/// A playback of the archive, which can go on from where it stands.
struct Replay::Cursor {
    explicit Cursor(std::size_t firstChunk)
        : playback({.listener = {.onChange = [this](LockChange change) { add(std::move(change)); }}}),
          chunk(firstChunk)
    {
    }

    void add(LockChange change)
    {
        if (isLoadingPicture)
            return;
        if (changes.size() == maxChanges)
            changes.pop_front();
        changes.push_back(std::move(change));
    }

    std::deque<LockChange> changes;
    bool isLoadingPicture = false;
    Playback playback;
    std::size_t chunk;
    std::string records;
    std::size_t used = 0;
    StepUnpacker unpacker;
    Time moment{};
};

Replay::Replay(const Source& source, const Options& options)
    : m_longHold(options.longHold), m_chronicle({.keep = Chronicle::Keep::Turns, .shelf = m_shelf})
{
    const auto onActivity = [this](const Activity& activity) {
        if (!m_reported)
            m_reported = std::make_shared<Timeline>(true, 8'000'000);
        m_reported->add(activity);
    };
    const auto keepHolds = [this](const Playback& playing) {
        m_archive->beginChunk(playing.tracker, playing.present());
    };
    contention::Ledger ledger({.shelf = m_shelf});
    ProblemLog log({});
    Playback playback({.rules = options.rules,
                       .longHold = m_longHold == defaultLongHold ? std::nullopt : std::optional(m_longHold),
                       .stop = options.stop,
                       .onProgress = options.onProgress,
                       .listener = ledger.listening(m_chronicle.listener()),
                       .onActivity = onActivity,
                       .onHoldsRestored = keepHolds,
                       .problems = &log});
    m_archive = std::make_shared<Archive>(playback.coverage, m_shelf);
    playback.tracker.setJournal(m_archive, {});
    playback.tracker.turns.countsTurns = false;
    play(source, playback);
    m_archive->finish();
    for (const auto& past : log.finish(playback.tracker, playback.present()))
        m_incidents.push_back(incidentOf(past));
    for (const auto at : playback.coverage.leaderChanges)
        m_incidents.push_back({Incident::Kind::NewLeader, at});
    m_coverage = playback.coverage;
    m_coverage.remarks << log.notes();
    m_clock = playback.tracker.clock;
    m_chronicle.finish(playback.tracker.turns, end());
    m_contention = ledger.close(playback.tracker.turns, begin(), end());
    summarise(options.maxTurnsForOneTimeline);
}

Replay::~Replay() = default;

void Replay::summarise(std::size_t maxTurnsForOneTimeline)
{
    std::size_t turns = 0;
    m_activity.resize(activityBins);
    const auto length = static_cast<double>((end() - begin()).count() + 1);
    for (const auto& lock : m_chronicle.locks()) {
        turns += lock.turns.size();
        // The problems stand for the long holds.
        std::ranges::copy_if(lock.incidents, std::back_inserter(m_incidents),
                             [](const Incident& incident) { return incident.kind != Incident::Kind::LongHold; });
        m_freeLocks.push_back(std::make_shared<const LockView>(lock.identity->emptyView()));
        lock.turns.forEach([&](const PastTurn& turn) {
            const auto share = static_cast<double>((turn.queuedAt - begin()).count()) / length;
            if (share >= 0)
                ++m_activity[std::min(static_cast<std::size_t>(share * activityBins), activityBins - 1)];
        });
    }
    m_hasOneTimeline = turns <= maxTurnsForOneTimeline;
    // An excerpt finds the problems that were already under way in its lead-in, and cannot tell when they arose.
    if (m_coverage.isExcerpt())
        std::erase_if(m_incidents, [this](const Incident& incident) { return incident.at < begin(); });
    std::ranges::stable_sort(m_incidents, {}, &Incident::at);
    std::ranges::sort(m_freeLocks, {}, &LockView::path);
}

bool Replay::wasCutShort() const
{
    return std::ranges::count(m_coverage.gaps, Gap::Kind::End, &Gap::kind) > 0;
}

std::optional<Time> Replay::changeAfter(Time moment, const std::string& path) const
{
    auto next = Time::max();
    for (const auto& lock : m_chronicle.locks())
        if (path.empty() || lock.identity->path == path)
            lock.turns.forEachTimeBetween(moment, next, [&](Time at) { next = at; });
    // A node that came during a gap shows only when the gap ends.
    if (const auto* gap = m_coverage.gapAround(next))
        return gap->to;
    return next <= end() ? std::optional(next) : std::nullopt;
}

std::optional<Time> Replay::changeBefore(Time moment, const std::string& path) const
{
    auto previous = Time::min();
    for (const auto& lock : m_chronicle.locks())
        if (path.empty() || lock.identity->path == path)
            lock.turns.forEachTimeBetween(previous, moment, [&](Time at) { previous = at; });
    if (const auto* gap = m_coverage.gapAround(previous))
        previous = *gap->from;
    return previous >= begin() ? std::optional(previous) : std::nullopt;
}

std::shared_ptr<const Timeline> Replay::timeline(const std::string& path) const
{
    // A simulation's clients report on their own locks. Any other lock was only watched.
    const auto hasLock = [&](const Timeline::Content& content) { return content.lanesByLock.contains(path); };
    if (m_reported && (path.empty() || m_reported->read(hasLock)))
        return m_reported;
    const auto wanted = m_hasOneTimeline ? std::string() : path;
    if (m_timeline && m_lockOfTimeline == wanted)
        return m_timeline;
    auto timeline = std::make_shared<Timeline>(m_coverage.isFromServer || m_coverage.isExact);
    m_coverage.addGapsTo(*timeline);
    for (const auto& lock : m_chronicle.locks())
        if (m_hasOneTimeline || lock.identity->path == wanted)
            lock.addTo(*timeline);
    m_lockOfTimeline = wanted;
    return m_timeline = timeline;
}

void Replay::moveCursorTo(Time moment)
{
    // Starting a chunk earlier gives the events and the trends that led up to the moment.
    const auto firstChunk = std::max<std::size_t>(m_archive->chunkAt(moment), 1) - 1;
    const auto playRecords = [&](Time until) {
        auto& cursor = *m_cursor;
        cursor.playback.setUntil(until);
        cursor.used += cursor.unpacker.play(std::string_view(cursor.records).substr(cursor.used), cursor.playback);
    };
    if (!m_cursor || moment < m_cursor->moment || m_cursor->chunk < firstChunk) {
        m_cursor = std::make_unique<Cursor>(firstChunk);
        m_cursor->playback.tracker.clock = m_clock;
        m_cursor->playback.tracker.learnsClock = false;
        if (m_archive->size() > 0) {
            m_cursor->records = m_archive->read(firstChunk);
            m_cursor->isLoadingPicture = firstChunk > 0;
            playRecords(std::min(moment, m_archive->beginningOf(firstChunk)));
            m_cursor->isLoadingPicture = false;
        }
    }
    auto& cursor = *m_cursor;
    for (playRecords(moment); cursor.used == cursor.records.size() && cursor.chunk + 1 < m_archive->size();
         playRecords(moment)) {
        cursor.records = m_archive->read(++cursor.chunk);
        cursor.used = 0;
        cursor.unpacker = {};
        cursor.unpacker.skipsPictures = true;
    }
    cursor.playback.tracker.turns.passTime(moment);
    cursor.moment = moment;
}

/// A lock that is used at any time stays in the list, so that the list holds still as the moment moves.
void Replay::addFreeLocks(Snapshot& picture) const
{
    std::vector<LockPointer> locks;
    auto present = picture.locks.begin();
    for (const auto& free : m_freeLocks) {
        while (present != picture.locks.end() && (*present)->path < free->path)
            locks.push_back(*present++);
        const bool isListed = present != picture.locks.end() && (*present)->path == free->path;
        if (isListed && ((*present)->isUnknown() && (*present)->contenders.empty() && (*present)->flaws.empty()))
            ++present;
        else if (isListed)
            continue;
        if (m_freeLocks.size() <= maxListedFreeLocks || m_cursor->playback.tree.find(free->path))
            locks.push_back(free);
    }
    locks.insert(locks.end(), present, picture.locks.end());
    picture.locks = std::move(locks);
}

SnapshotPointer Replay::snapshotAt(Time moment, Micros longHold)
{
    moveCursorTo(moment);
    auto picture = m_cursor->playback.picture(moment);
    addFreeLocks(picture);
    return assessed(std::move(picture), longHold == m_longHold ? m_cursor->playback.tracker.longHold() : longHold);
}

const std::deque<LockChange>& Replay::changesUpTo(Time moment)
{
    moveCursorTo(moment);
    return m_cursor->changes;
}

} // namespace lockscope::history
