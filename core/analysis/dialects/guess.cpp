#include "lockscope/analysis/dialects/guess.h"

#include "lockscope/analysis/dialects/recogniser.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/scheme.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

/// A name that ends in a timestamp or a long id is not numbered by the server, although it ends in ten digits.
std::optional<Recognition> asNumbered(const Node& node)
{
    constexpr std::size_t timestampDigits = 13;
    const auto name = node.name();
    const auto digits = name.size() - (name.find_last_not_of("0123456789") + 1);
    if (digits < locks::sequenceDigits || digits >= timestampDigits || node.stat.numChildren > 0 ||
        name.substr(name.size() - locks::sequenceDigits) > "2147483648")
        return {};
    const auto& plainQueue = fallbackDialect(Layout::Queue);
    return matchName(plainQueue, plainQueue.names, node, true);
}

std::string_view prefixOf(const Contender& contender)
{
    const auto name = contender.node->name();
    return name.substr(0, name.size() - locks::sequenceDigits);
}

/// The server's numbers rise in the order of creation. Numbers that do not are ids that the clients chose.
bool followsCreation(std::vector<Contender> numbered)
{
    std::ranges::sort(numbered, {},
                      [](const Contender& one) { return std::pair(one.node->stat.czxid, one.sequence); });
    std::erase_if(numbered, [](const Contender& one) { return !one.node->hasStat(); });
    return std::ranges::is_sorted(numbered, {}, &Contender::sequence);
}

/// Spring Integration tested its connection with a node named after the lock's path, beside that path, and left
/// it.
bool isProbeOfSibling(const Node& node, const Directory& directory)
{
    static const NamePattern protectedName("_c_{uuid}-{lock}{sequence}");
    const auto match = protectedName.match(node.name());
    return match && directory.child(match->lock);
}

/// Services register under names such as "10.0.0.7:8080".
bool isNamedByAddress(const Node& node)
{
    static const DataPattern address(R"(^[\w-]+(\.[\w-]+)+:\d+$)");
    return address.find(node.name()).has_value();
}

/// The name without its number and its word for the mode. Nothing if the rest could be an id.
std::optional<QString> plainWordsOf(const Contender& contender)
{
    const auto prefix = prefixOf(contender);
    if (prefix.find_first_of("0123456789") != std::string_view::npos)
        return {};
    static const QRegularExpression modeOrSeparator(R"(lock-|read-|write-|[-_.])");
    static const QRegularExpression id("^(?:[a-zA-Z]{1,2}|[a-fA-F]{8,})$");
    const auto words = fromUtf8(prefix).remove(modeOrSeparator);
    if (id.match(words).hasMatch())
        return {};
    return words;
}

void markUnknown(std::vector<Contender>& contenders)
{
    for (auto& contender : contenders)
        contender.dialect = &fallbackDialect(Layout::None);
}

} // namespace

bool mayBeLockOfItsOwn(const Node& node)
{
    return node.isEphemeral() && !asNumbered(node) && !isNamedByAddress(node);
}

bool differByWords(const std::vector<Contender>& contenders)
{
    std::optional<QString> first;
    std::string_view lastPrefix;
    for (const auto& contender : contenders) {
        if (!contender.dialect->prefixIsId || contender.node->hasRecord || prefixOf(contender) == lastPrefix)
            continue;
        lastPrefix = prefixOf(contender);
        const auto words = plainWordsOf(contender);
        if (!first)
            first = words;
        else if (words && words != first)
            return true;
    }
    return false;
}

Guess guessLocks(const Directory& directory, const std::vector<NodePointer>& unrecognised, bool besideKnownLock,
                 const ReadingContext& context)
{
    Guess guess;
    std::vector<NodePointer> others;
    bool hasWorkItems = false;
    for (const auto& node : unrecognised) {
        if (isProbeOfSibling(*node, directory))
            continue;
        const auto numbered = asNumbered(*node);
        if (node->isPersistent())
            hasWorkItems |= numbered.has_value();
        else if (numbered)
            guess.queue.push_back(numbered->contenderFor(node));
        else if (node->hasStat() || node->isSkipped)
            others.push_back(node);
    }
    if (besideKnownLock) {
        markUnknown(guess.queue);
        return guess;
    }

    const auto& queue = guess.queue;
    const auto words = PathWords::of(directory.path);
    const auto saysLock = [&](const Node& node) { return words.lock || PathWords::of(node.name()).lock; };
    const bool isLikely = !queue.empty() && (saysLock(*queue[0].node) || words.election);
    const bool hasOnePrefix =
        std::ranges::all_of(queue, [&](const Contender& one) { return prefixOf(one) == prefixOf(queue[0]); });
    if (!followsCreation(queue)) {
        for (const auto& contender : std::exchange(guess.queue, {}))
            others.push_back(contender.node);
    } else if (!isLikely && (hasWorkItems || (!hasOnePrefix && !context.isNamed(directory.path)))) {
        guess.queue.clear();
    } else if (!isLikely && !hasOnePrefix) {
        markUnknown(guess.queue);
    }

    const auto& singleNode = fallbackDialect(Layout::Node);
    for (const auto& node : others)
        if ((words.lock && !words.registry && !isNamedByAddress(*node)) || PathWords::of(node->name()).lock ||
            context.isNamed(node->path))
            if (const auto found = matchName(singleNode, singleNode.names, *node, true))
                guess.singleNodes.push_back(found->contenderFor(node));
    return guess;
}

} // namespace lockscope::analysis
