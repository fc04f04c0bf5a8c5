#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

struct pcre2_real_code_8;

namespace lockscope::analysis {

/// A regular expression over bytes. Qt's class has the same engine, but converts the text and allocates for each
/// match, which costs several times as much as the match.
class ByteRegex {
public:
    /// The whole match and the first groups. One that took no part in the match has no data.
    using Groups = std::array<std::string_view, 8>;

    ByteRegex() = default;
    /// Throws Error if the expression has a mistake.
    explicit ByteRegex(std::string_view expression);

    [[nodiscard]] std::optional<Groups> find(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
};

} // namespace lockscope::analysis
