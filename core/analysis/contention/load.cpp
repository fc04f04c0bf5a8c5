#include "lockscope/analysis/contention/load.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>

namespace lockscope::analysis::contention {
namespace {

constexpr std::size_t maxOwnLoads = 40;
/// With fewer turns than this, an owner or a session has no habits to measure.
constexpr std::int64_t leastTurns = 4;
constexpr std::size_t timesInADistribution = 20;

/// Cuts the sorted times into equal slices and gives the mean of each, so that the rare long ones keep their
/// weight.
std::vector<Seconds> distributionOf(std::vector<float> times)
{
    std::ranges::sort(times);
    const auto slices = std::min(times.size(), timesInADistribution);
    std::vector<Seconds> means(slices);
    // Each time is cut into as many pieces as there are slices, which then all get the same number.
    for (std::size_t piece = 0; piece < times.size() * slices; ++piece)
        means[piece / times.size()] += Seconds(times[piece / slices]) / static_cast<double>(times.size());
    return means;
}

/// The nodes do not say which thread made them. So a newcomer is taken for the client that has been away longest,
/// and for a further client if none is away.
struct ClientPool {
    void follow(const Entry& entry, std::vector<float>& thinks)
    {
        if (entry.after == Standing::Away) {
            awaySince.push_back(entry.at);
        } else if (entry.before == Standing::Away && !awaySince.empty()) {
            thinks.push_back(static_cast<float>(Seconds(entry.at - awaySince.front()).count()));
            awaySince.pop_front();
        }
    }

    std::deque<Time> awaySince;
};

/// One owner's turns. Its clients are told apart by their sessions, unless it opens a session for each task.
class OwnerSurvey {
public:
    void follow(const Entry& entry)
    {
        if (entry.after == Standing::Holding) {
            ++m_grants;
            m_reads += entry.mode == Mode::Shared;
        }
        if (entry.before == Standing::Holding && entry.lasted)
            m_holds.push_back(static_cast<float>(Seconds(*entry.lasted).count()));
        m_turns += entry.before == Standing::Away;
        m_all.follow(entry, m_thinksOfAll);
        m_sessions[entry.session].follow(entry, m_thinksBySession);
    }

    /// No client is away for the length of a gap only because it was not seen.
    void forgetWhoIsAway()
    {
        m_all.awaySince.clear();
        for (auto& session : m_sessions)
            session.second.awaySince.clear();
    }

    [[nodiscard]] bool hasHeld() const { return !m_holds.empty() && m_turns > 0; }
    /// `inside` is how long its clients waited and held, and `length` that of the period.
    [[nodiscard]] OwnerLoad load(Seconds inside, Seconds length) const;

    std::string name;
    Part sums;

private:
    std::int64_t m_turns = 0;
    std::int64_t m_grants = 0;
    std::int64_t m_reads = 0;
    std::vector<float> m_holds;
    ClientPool m_all;
    std::vector<float> m_thinksOfAll;
    std::map<std::uint16_t, ClientPool> m_sessions;
    std::vector<float> m_thinksBySession;
};

OwnerLoad OwnerSurvey::load(Seconds inside, Seconds length) const
{
    const bool keepsSessions = m_turns >= leastTurns * std::ssize(m_sessions);
    const auto& thinks = keepsSessions ? m_thinksBySession : m_thinksOfAll;
    const auto turns = static_cast<double>(m_turns);
    const auto thinkCount = static_cast<double>(thinks.size());
    const Seconds meanThink(std::accumulate(thinks.begin(), thinks.end(), 0.0) / std::max(thinkCount, 1.0));
    // By Little's law, this many clients were about on average. Those that came and went count in part.
    const double present = (inside + meanThink * turns) / length;
    // A count that is nearly reached falls short only because the clients do not all start and stop at once.
    const double toldApart = std::max(1.0, turns - thinkCount);
    const double clients = present > toldApart * 0.85 ? toldApart : std::max(1.0, std::round(present));
    OwnerLoad load{.owner = name,
                   .clients = static_cast<int>(clients),
                   .readShare = static_cast<double>(m_reads) / std::max(static_cast<double>(m_grants), 1.0),
                   .turnsPerSecond = turns / length.count(),
                   .holds = distributionOf(m_holds),
                   .thinks = distributionOf(thinks.empty() ? std::vector{0.0F} : thinks)};
    // An owner that was there for only part of the period must not come more often than it did.
    if (present < load.clients * 0.8)
        for (auto& think : load.thinks)
            think += length * (load.clients - present) / turns;
    return load;
}

[[noreturn]] void refuseLoad(const QString& why, const std::string& name)
{
    refuse(why.arg(escapeForDisplay(name, 200)));
}

/// Calls `visit` for the gaps, and for the moves at the selected locks.
void forEachMove(const Book& book, Period period, const std::vector<bool>& isSelected,
                 const std::function<void(const Entry&)>& visit)
{
    book.forEach([&](const Entry& entry) {
        if (!period.contains(entry.at))
            return;
        if (entry.isGap() || (entry.kind == Entry::Kind::Move && isSelected[book.accounts[entry.account].lock]))
            visit(entry);
    });
}

/// Two clients meet at the same lock as often as they would among this many equally popular ones.
int equivalentKeys(const std::map<std::uint32_t, double>& grantsByLock)
{
    double grants = 0;
    double pairsAtOneLock = 0;
    for (const auto& lock : grantsByLock) {
        grants += lock.second;
        pairsAtOneLock += lock.second * (lock.second - 1);
    }
    constexpr double endless = 1e6;
    return static_cast<int>(
        std::clamp(std::round(grants * (grants - 1) / std::max(pairsAtOneLock, 1.0)), 1.0, endless));
}

} // namespace

Load loadOf(const Book& book, Period period, const std::string& name, const Selection& selection)
{
    std::vector<bool> isSelected;
    for (const auto& lock : book.locks)
        isSelected.push_back(lock.hasCost && selection(lock.path));
    Load load;
    load.name = name;
    load.period = {Time::max(), Time::min()};
    std::map<std::string_view, std::int64_t> grantsByOwner;
    std::map<std::uint32_t, double> grantsByLock;
    Histogram waits;
    std::int64_t grants = 0;
    forEachMove(book, period, isSelected, [&](const Entry& entry) {
        if (entry.isGap())
            return;
        load.period = {std::min(load.period.from, entry.at), entry.at};
        if (entry.after != Standing::Holding)
            return;
        const auto account = book.accounts[entry.account];
        ++grants;
        ++grantsByOwner[book.owners[account.owner]];
        ++grantsByLock[account.lock];
        if (entry.lasted)
            waits.add(*entry.lasted);
    });
    const auto tooFewTurns = Text::tr("%1 had too few turns in this period to measure its load.");
    if (grants < leastTurns || load.period.from >= load.period.to)
        refuseLoad(tooFewTurns, name);

    const auto profile = profileOf(book, load.period, selection);
    if (profile.locks.empty() || profile.perSecond(Seconds(1)) == 0)
        refuseLoad(tooFewTurns, name);
    for (const auto& lock : profile.locks) {
        if (!lock.waitersVisible)
            refuseLoad(Text::tr("The waiters of %1 cannot be seen, so its load cannot be measured."), name);
        load.recipe = lock.recipe;
        load.leases = std::max(load.leases, lock.mostHolding);
    }
    const Seconds length = load.period.to - load.period.from - profile.unseen;
    load.keys = equivalentKeys(grantsByLock);
    load.perSecond = static_cast<double>(grants) / length.count();
    load.medianWait = waits.percentile(0.5);

    std::deque<OwnerSurvey> surveys;
    OwnerSurvey others;
    std::map<std::string_view, OwnerSurvey*> surveyOfOwner;
    for (const auto& owner : profile.owners) {
        const bool hasOwnLoad =
            surveys.size() < maxOwnLoads && !owner.name.empty() && grantsByOwner[owner.name] >= leastTurns;
        auto& survey = hasOwnLoad ? surveys.emplace_back() : others;
        survey.sums.add(owner);
        if (hasOwnLoad) {
            survey.name = owner.name;
            surveyOfOwner[owner.name] = &survey;
        }
    }
    auto& rest = surveys.emplace_back(std::move(others));
    forEachMove(book, load.period, isSelected, [&](const Entry& entry) {
        if (entry.isGap()) {
            for (auto& survey : surveys)
                survey.forgetWhoIsAway();
            return;
        }
        const auto own = surveyOfOwner.find(book.owners[book.accounts[entry.account].owner]);
        (own == surveyOfOwner.end() ? rest : *own->second).follow(entry);
    });
    std::ranges::stable_sort(surveys, std::greater(),
                             [](const OwnerSurvey& survey) { return survey.sums.caused; });
    for (const auto& survey : surveys)
        if (survey.hasHeld())
            load.owners.push_back(survey.load(survey.sums.waited + survey.sums.holds, length));
    if (load.owners.empty())
        refuseLoad(tooFewTurns, name);
    return load;
}

Selection matching(const std::string& pattern)
{
    const QRegularExpression form(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(fromUtf8(pattern)).replace("\\*", "[^/]*")));
    return [form](const std::string& path) { return form.match(fromUtf8(path)).hasMatch(); };
}

Selection lockOrFamily(const Book& book, const std::string& name)
{
    if (std::ranges::count(book.locks, name, &Book::Lock::path) == 0)
        return matching(name);
    return [name](const std::string& path) { return path == name; };
}

} // namespace lockscope::analysis::contention
