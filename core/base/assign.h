#pragma once

#include <utility>

namespace lockscope {

/// Returns true if the value was different, and has been assigned.
template <class Target, class Value>
bool assignIfDifferent(Target& target, Value&& value)
{
    if (target == value)
        return false;
    target = std::forward<Value>(value);
    return true;
}

} // namespace lockscope
