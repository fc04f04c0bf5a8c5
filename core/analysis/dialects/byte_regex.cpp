#include "lockscope/analysis/dialects/byte_regex.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace lockscope::analysis {
namespace {

PCRE2_SPTR startOf(std::string_view text)
{
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

ByteRegex::ByteRegex(std::string_view expression)
{
    int error = 0;
    PCRE2_SIZE offset = 0;
    m_code = {pcre2_compile(startOf(expression), expression.size(), 0, &error, &offset, nullptr), pcre2_code_free};
    if (!m_code) {
        std::array<char, 200> message{};
        pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(message.data()), message.size());
        refuse(Text::tr("not a regular expression: %1.").arg(message.data()));
    }
    pcre2_jit_compile(m_code.get(), PCRE2_JIT_COMPLETE);
}

std::optional<ByteRegex::Groups> ByteRegex::find(std::string_view text) const
{
    thread_local const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
        pcre2_match_data_create(std::tuple_size_v<Groups>, nullptr), pcre2_match_data_free);
    const int count = pcre2_match(m_code.get(), startOf(text), text.size(), 0, 0, match.get(), nullptr);
    if (count < 0)
        return {};
    Groups groups;
    const auto* offsets = pcre2_get_ovector_pointer(match.get());
    // A count of 0 says that there are more groups than we have room for.
    for (std::size_t i = 0; i < (count == 0 ? groups.size() : static_cast<std::size_t>(count)); ++i)
        if (offsets[2 * i] != PCRE2_UNSET)
            groups[i] = text.substr(offsets[2 * i], offsets[2 * i + 1] - offsets[2 * i]);
    return groups;
}

} // namespace lockscope::analysis
