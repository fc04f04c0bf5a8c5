#include "lockscope/analysis/contention/profile.h"

#include "lockscope/analysis/locks/families.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_map>

namespace lockscope::analysis::contention {
namespace {

bool causesMore(const Part& one, const Part& other)
{
    return std::tie(other.caused, other.holds, one.name) < std::tie(one.caused, one.holds, other.name);
}

bool costsMore(const LockCost& one, const LockCost& other)
{
    return std::tie(other.waited, other.busy, one.path) < std::tie(one.waited, one.busy, other.path);
}

/// Sums the members of one family up.
struct FamilySums {
    void add(const LockCost& member);

    LockCost cost;
    std::unordered_map<std::string, std::size_t> placeOfOwner;
};

void FamilySums::add(const LockCost& member)
{
    ++cost.members;
    cost.waitersVisible &= member.waitersVisible;
    cost.recipe = member.recipe;
    cost.waited += member.waited;
    cost.holds += member.holds;
    cost.busy += member.busy;
    cost.grants += member.grants;
    cost.gaveUp += member.gaveUp;
    cost.mostWaiting = std::max(cost.mostWaiting, member.mostWaiting);
    cost.mostHolding = std::max(cost.mostHolding, member.mostHolding);
    cost.waitTimes.add(member.waitTimes);
    cost.holdTimes.add(member.holdTimes);
    if (cost.members == 1 || member.worst.waited > cost.worst.waited)
        cost.worst = member.worst;
    cost.overTime.resize(std::max(cost.overTime.size(), member.overTime.size()));
    for (std::size_t part = 0; part < member.overTime.size(); ++part)
        cost.overTime[part] += member.overTime[part];
    for (const auto& owner : member.owners) {
        const auto place = placeOfOwner.try_emplace(owner.name, cost.owners.size());
        if (place.second)
            cost.owners.push_back(owner);
        else
            cost.owners[place.first->second].add(owner);
    }
}

std::vector<LockCost> sumsOfFamilies(const std::vector<LockCost>& locks,
                                     const std::function<bool(const LockCost&)>& isSummed)
{
    std::map<std::string, FamilySums> sums;
    for (const auto& lock : locks)
        if (isSummed(lock))
            sums[lock.family].add(lock);
    std::vector<LockCost> families;
    for (auto& family : sums) {
        family.second.cost.path = family.first;
        std::ranges::sort(family.second.cost.owners, causesMore);
        families.push_back(std::move(family.second.cost));
    }
    return families;
}

/// The waiting in one family, among the members that had any.
struct FamilyWaiting {
    /// A hot key is the answer that people look for, so its family must not hide it.
    [[nodiscard]] bool isHot(const LockCost& member) const
    {
        return member.waited > total / 5 || (member.waited > total / 50 && member.waited > total / members * 5);
    }

    Seconds total{};
    int members = 0;
};

void addOwners(Profile& profile)
{
    std::unordered_map<std::string_view, std::size_t> places;
    profile.owners.clear();
    for (const auto& lock : profile.locks) {
        for (const auto& part : lock.owners) {
            const auto place = places.try_emplace(part.name, profile.owners.size());
            if (place.second)
                profile.owners.emplace_back().name = part.name;
            auto& owner = profile.owners[place.first->second];
            owner.add(part);
            owner.locks.push_back({lock.path, part.caused, part.waited, part.holds, part.busy});
        }
    }
    for (auto& owner : profile.owners)
        std::ranges::sort(owner.locks, causesMore);
    std::ranges::sort(profile.owners, causesMore);
}

/// Lines up the figures of the earlier period with the rows of the later one.
class Changes {
public:
    void addAfter(const std::string& name, double waiters)
    {
        m_places.emplace(name, rows.size());
        rows.push_back({name, 0, waiters});
    }
    void addBefore(const std::string& name, double waiters)
    {
        if (!has(name))
            addAfter(name, 0);
        rows[m_places.at(name)].before += waiters;
    }
    [[nodiscard]] bool has(const std::string& name) const { return m_places.contains(name); }

    std::vector<Change> rows;

private:
    std::unordered_map<std::string, std::size_t> m_places;
};

} // namespace

double Profile::perSecond(Seconds total) const
{
    const Seconds seen = period.to - period.from - unseen;
    return seen.count() > 0 ? total / seen : 0;
}

Seconds Profile::seenOf(Period part) const
{
    auto seen = part.to - part.from;
    for (const auto& gap : gaps)
        seen -= std::max(Micros(0), std::min(gap.to, part.to) - std::max(gap.from, part.from));
    return seen;
}

double Profile::utilisation(const LockCost& lock) const
{
    return perSecond(lock.busy) / std::max(lock.members, 1);
}

Profile profileOf(Tally& tally, const Book& book, const Selection& selection)
{
    auto costs = tally.finish(book);
    if (selection)
        std::erase_if(costs, [&](const LockCost& cost) { return !selection(cost.path); });
    // The whole book decides what a family is, so that all its periods agree.
    Families families;
    for (const auto& lock : book.locks)
        if (lock.hasCost)
            families.note(lock.path);
    Profile profile;
    profile.period = tally.periodIn(book);
    profile.gaps = tally.gaps();
    for (const auto& gap : profile.gaps)
        profile.unseen += gap.to - gap.from;
    profile.locks = std::move(costs);
    for (auto& lock : profile.locks) {
        lock.family = families.of(lock.path);
        std::ranges::sort(lock.owners, causesMore);
        if (lock.waited.count() > 0)
            profile.singles.push_back({lock.path, lock.family, lock.waited});
        profile.waited += lock.waited;
    }
    std::ranges::sort(profile.locks, costsMore);
    addOwners(profile);
    return profile;
}

Profile withFamiliesSummed(Profile profile)
{
    std::map<std::string, FamilyWaiting> waiting;
    for (const auto& single : profile.singles) {
        waiting[single.family].total += single.waited;
        ++waiting[single.family].members;
    }
    const auto isSummed = [&](const LockCost& lock) {
        return !lock.family.empty() && !waiting[lock.family].isHot(lock);
    };
    auto families = sumsOfFamilies(profile.locks, isSummed);
    if (families.empty())
        return profile;
    std::erase_if(profile.locks, isSummed);
    std::ranges::move(families, std::back_inserter(profile.locks));
    std::ranges::sort(profile.locks, costsMore);
    addOwners(profile);
    return profile;
}

std::vector<LockCost> familiesOf(const Profile& profile)
{
    auto families = sumsOfFamilies(profile.locks, [](const LockCost& lock) { return !lock.family.empty(); });
    std::ranges::sort(families, costsMore);
    return families;
}

Profile profileOf(const Book& book, Period period, const Selection& selection, std::size_t parts)
{
    Tally tally(Tally(period).periodIn(book), parts);
    book.forEach([&](const Entry& entry) { tally.add(entry, book); });
    return profileOf(tally, book, selection);
}

std::vector<Change> compareLocks(const Profile& before, const Profile& after)
{
    Changes changes;
    for (const auto& lock : after.locks)
        changes.addAfter(lock.path, after.perSecond(lock.waited));
    // A member can have a row of its own in one period and not in the other.
    for (const auto& single : before.singles)
        changes.addBefore(single.family.empty() || changes.has(single.path) ? single.path : single.family,
                          before.perSecond(single.waited));
    return std::move(changes.rows);
}

std::vector<Change> compareOwners(const Profile& before, const Profile& after)
{
    Changes changes;
    for (const auto& owner : after.owners)
        changes.addAfter(owner.name, after.perSecond(owner.caused));
    for (const auto& owner : before.owners)
        if (owner.caused.count() > 0)
            changes.addBefore(owner.name, before.perSecond(owner.caused));
    return std::move(changes.rows);
}

} // namespace lockscope::analysis::contention
