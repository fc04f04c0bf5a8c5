#pragma once

#include <QString>
#include <optional>
#include <string_view>

namespace lockscope::analysis {

/// Whether the data is UTF-8 that a person could have typed.
bool isText(std::string_view data);

/// A node's data as lines for people to read: indented JSON, the numbered fields of a protobuf message, text, or
/// else hexadecimal. It unwraps gzip and Java's strings first. Control characters are escaped.
QString prettyData(std::string_view data);

/// The text, if the data is one string as Java serialises it. ZkClient writes its nodes so by default.
std::optional<std::string_view> javaString(std::string_view data);

} // namespace lockscope::analysis
