#pragma once

#include <QHashFunctions>
#include <string>
#include <unordered_set>

namespace lockscope::model {

/// The states that a search has seen. Two independent 64-bit hashes stand for each.
class Fingerprints {
public:
    /// False if it was there already.
    bool insert(const std::string& state)
    {
        return m_seen.emplace(std::hash<std::string>()(state), qHashBits(state.data(), state.size(), 1)).second;
    }
    [[nodiscard]] std::size_t size() const { return m_seen.size(); }

private:
    using Fingerprint = std::pair<std::size_t, std::size_t>;
    struct FirstHalf {
        std::size_t operator()(const Fingerprint& fingerprint) const { return fingerprint.first; }
    };

    std::unordered_set<Fingerprint, FirstHalf> m_seen;
};

} // namespace lockscope::model
