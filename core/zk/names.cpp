#include "lockscope/zk/names.h"

namespace lockscope::zk {

Names::Names(std::vector<std::string_view> borrowed) : m_names(std::move(borrowed))
{
    std::size_t length = 0;
    for (const auto name : m_names)
        length += name.size();
    auto text = std::make_shared<std::string>();
    // With all the room reserved, appending moves nothing that a name points to.
    text->reserve(length);
    for (auto& name : m_names) {
        text->append(name);
        name = std::string_view(*text).substr(text->size() - name.size());
    }
    m_text = std::move(text);
}

} // namespace lockscope::zk
