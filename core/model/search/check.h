#pragma once

#include "lockscope/model/search/explorer.h"

namespace lockscope::model {

/// About a gigabyte.
inline constexpr std::size_t maxStatesOfCheck = 1'500'000;

/// All that is done to find fault with a recipe. After the proof within the bounds, a script also gets a search of
/// second turns and a random one. Throws ScriptError if the script fails even for one client alone, and Error if
/// the setup cannot work.
Exploration check(Setup setup, const Bounds& bounds, const std::stop_token& stop = {},
                  const SearchProgress& onProgress = {});

} // namespace lockscope::model
