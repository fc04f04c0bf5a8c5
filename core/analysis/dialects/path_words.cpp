#include "lockscope/analysis/dialects/path_words.h"

#include <algorithm>
#include <array>
#include <string>

namespace lockscope::analysis {
namespace {

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

bool isLockWord(std::string_view word)
{
    constexpr std::array<std::string_view, 9> otherWords{"block",    "clock",   "flock",   "unlock",  "deadlock",
                                                         "sherlock", "warlock", "hemlock", "gridlock"};
    if (word == "locking" || word == "locker")
        return true;
    if (word.ends_with('s'))
        word.remove_suffix(1);
    return word.ends_with("lock") &&
           std::ranges::none_of(otherWords, [&](std::string_view other) { return word.ends_with(other); });
}

bool isElectionWord(std::string_view word)
{
    constexpr std::array<std::string_view, 9> words{"leader",      "leadership",     "elect",
                                                    "elector",     "leaderelect",    "leaderlock",
                                                    "leaderlatch", "leaderselector", "leaderselection"};
    if (word.ends_with('s'))
        word.remove_suffix(1);
    return std::ranges::count(words, word) > 0 || (word.ends_with("election") && !word.ends_with("selection"));
}

bool isTitleOfLeader(std::string_view word)
{
    return word == "primary" || word == "master" || word == "coordinator";
}

bool isRegistryWord(std::string_view word)
{
    constexpr std::array<std::string_view, 10> words{"nodes",   "members", "services", "providers", "instances",
                                                     "servers", "workers", "brokers",  "registry",  "discovery"};
    return std::ranges::count(words, word) > 0;
}

} // namespace

PathWords PathWords::of(std::string_view path)
{
    PathWords words;
    std::string word;
    int wordsSinceLockWord = 0;
    const auto endWord = [&] {
        wordsSinceLockWord += !word.empty();
        if (word.size() >= 4) {
            if (isLockWord(word)) {
                words.lock = true;
                words.registry = false;
                wordsSinceLockWord = 0;
            }
            words.registry |= wordsSinceLockWord > 1 && isRegistryWord(word);
            words.election |= isElectionWord(word);
        }
        word.clear();
    };
    for (std::size_t i = 0; i < path.size(); ++i) {
        const char c = path[i];
        const bool startsWord =
            isUpper(c) && ((i > 0 && isLower(path[i - 1])) || (i + 1 < path.size() && isLower(path[i + 1])));
        if (startsWord || (!isUpper(c) && !isLower(c)))
            endWord();
        if (isUpper(c) || isLower(c))
            word += isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    // Elsewhere in a path, such a word only says whose lock it is.
    words.election |= isTitleOfLeader(word) && !words.lock;
    endWord();
    return words;
}

} // namespace lockscope::analysis
