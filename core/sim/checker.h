#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace lockscope::sim {

/// Judges the recipes by who is inside a critical section, and by nothing else: it shares no code with them.
class Checker {
public:
    struct Verdicts {
        std::int64_t violations = 0;   ///< Conflicting holders overlapped, and the recipe is to blame.
        std::int64_t staleHolders = 0; ///< They overlapped because one was frozen or force-released.
        std::int64_t staleWrites = 0;  ///< Refused by the resource for their fencing token.
        std::int64_t lostUpdates = 0;  ///< Accepted although the value had changed since it was read.
        std::int64_t updates = 0;      ///< The net number of updates that the resource shows.
    };

    explicit Checker(bool fencing) : m_fencing(fencing) {}

    /// Readers may be inside together, and others up to `capacity` at a time. Entering reads the protected
    /// resource.
    void enter(const std::string& lock, int client, bool reader, int capacity, std::int64_t token);
    struct Write {
        std::int64_t value;
        bool hasLostAnUpdate;
    };
    /// Writes back what the client read, plus one. Empty if the resource refuses.
    std::optional<Write> write(const std::string& lock, int client);
    [[nodiscard]] bool overlapped(const std::string& lock, int client) const;
    /// An overlap is judged only when its clients leave, and say whether they were frozen or force-released.
    void leave(const std::string& lock, int client, bool excused);

    [[nodiscard]] Verdicts verdicts() const;

private:
    struct Overlap {
        int entrant;
        int inside;
        int excusesNeeded;
    };
    struct Visitor {
        bool reader;
        std::int64_t token;
        std::int64_t valueRead;
        std::vector<std::shared_ptr<Overlap>> overlaps{};
    };
    struct Section {
        std::map<int, Visitor> visitors;
        std::int64_t value = 0;
        std::int64_t highestToken = 0;
    };

    const bool m_fencing;
    mutable std::mutex m_mutex;
    std::map<std::string, Section> m_sections;
    Verdicts m_verdicts;
};

} // namespace lockscope::sim
