#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lockscope::zk {

/// A listing's names in one block of text, since a string for each dominates the cost of a long queue.
/// A name is valid while this or a copy of it lives.
class Names {
public:
    Names() = default;
    explicit Names(std::vector<std::string_view> borrowed);

    [[nodiscard]] auto begin() const { return m_names.begin(); }
    [[nodiscard]] auto end() const { return m_names.end(); }
    [[nodiscard]] std::size_t size() const { return m_names.size(); }
    [[nodiscard]] bool empty() const { return m_names.empty(); }
    std::string_view operator[](std::size_t index) const { return m_names[index]; }

private:
    std::shared_ptr<const std::string> m_text;
    std::vector<std::string_view> m_names;
};

} // namespace lockscope::zk
