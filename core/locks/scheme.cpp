#include "lockscope/locks/scheme.h"

namespace lockscope::locks {

std::optional<Place> Scheme::place(std::string_view name) const
{
    if (name.size() < sequenceDigits)
        return {};
    auto head = name.substr(0, name.size() - sequenceDigits);
    std::int64_t sequence = 0;
    for (const char digit : name.substr(head.size())) {
        if (digit < '0' || digit > '9')
            return {};
        sequence = sequence * 10 + (digit - '0');
    }
    // An exhausted counter briefly gives negative numbers, as in "lock--2147483648".
    if (sequence > lastSequence - 100'000 && head.ends_with('-') &&
        head.substr(0, head.size() - 1).ends_with(exclusiveMarker.empty() ? "-" : exclusiveMarker)) {
        head.remove_suffix(1);
        sequence = lastSequence;
    }
    sequence = std::min(sequence, lastSequence);

    if (!sharedMarker.empty() && head.ends_with(sharedMarker))
        return Place{sequence, Mode::Shared, head.substr(0, head.size() - sharedMarker.size())};
    if (head.ends_with(exclusiveMarker))
        return Place{sequence, Mode::Exclusive, head.substr(0, head.size() - exclusiveMarker.size())};
    return {};
}

std::optional<Place> Scheme::placeBeside(const Place& ours, std::string_view name) const
{
    const auto theirs = place(name);
    if (theirs && stem == Stem::Prefix && theirs->stem != ours.stem)
        return {};
    return theirs;
}

const Scheme* queueSchemeOf(Recipe recipe)
{
    switch (recipe) {
    case Recipe::Shared: return &sharedScheme;
    case Recipe::Queue: return &plainScheme;
    case Recipe::Mutex: return &mutexScheme;
    case Recipe::ReadWrite: return &readWriteScheme;
    case Recipe::Kazoo: return &kazooScheme;
    case Recipe::Exclusive:
    case Recipe::Semaphore:
    case Recipe::SemaphoreMutex: break;
    }
    return nullptr;
}

Standing earlierConflictsBlock(const Scheme& scheme, const zk::Names& children, std::string_view own)
{
    const auto ours = scheme.place(own).value();
    Standing standing;
    std::int64_t nearestSequence = -1;
    for (const auto& child : children) {
        const auto theirs = scheme.placeBeside(ours, child);
        if (child == own) {
            standing.listed = true;
        } else if (theirs && theirs->sequence < ours.sequence && conflict(theirs->mode, ours.mode)) {
            ++standing.blockers;
            if (theirs->sequence > nearestSequence) {
                nearestSequence = theirs->sequence;
                standing.nearest = child;
            }
        }
    }
    return standing;
}

Standing everyOtherChildCounts(const Scheme& scheme, const zk::Names& children, std::string_view own)
{
    auto standing = earlierConflictsBlock(scheme, children, own);
    for (const auto& child : children)
        standing.blockers += !scheme.place(child);
    return standing;
}

} // namespace lockscope::locks
