#include "lockscope/locks/owner_record.h"

#include <nlohmann/json.hpp>

namespace lockscope {

std::string OwnerRecord::encode() const
{
    nlohmann::ordered_json record{{"lockscope", formatVersion}, {"id", id}, {"host", host}, {"pid", pid}};
    if (!thread.empty())
        record["thread"] = thread;
    if (!label.empty())
        record["label"] = label;
    if (revocable)
        record["revocable"] = true;
    return record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<OwnerRecord> OwnerRecord::decode(std::string_view data)
{
    if (!data.starts_with('{'))
        return {};
    const auto record = nlohmann::json::parse(withoutRevocation(data), nullptr, false);
    if (!record.is_object() || !record.contains("lockscope"))
        return {};
    try {
        return OwnerRecord{record.value("id", ""),    record.value("host", ""),
                           record.value("pid", 0),    record.value("thread", ""),
                           record.value("label", ""), record.value("revocable", false)};
    } catch (const nlohmann::json::type_error&) {
        return {};
    }
}

} // namespace lockscope
