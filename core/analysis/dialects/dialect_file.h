#pragma once

#include "lockscope/analysis/dialects/dialect.h"
#include "lockscope/base/json_file.h"

namespace lockscope::analysis {

/// The version of files with dialects and rules.
inline constexpr int rulesFormatVersion = 3;

/// Reads one definition, which may be "like" one of the `known` dialects. Throws FileError.
///
/// The result lives until the program ends, so that snapshots can point to it after the rules have changed.
/// Reading the same definition again returns the same object.
const Dialect& readDialect(Fields& fields, const std::vector<const Dialect*>& known);

std::optional<Role> readRole(Fields& fields);

} // namespace lockscope::analysis
