#pragma once

#include <QString>
#include <vector>

struct lua_State;

namespace lockscope::script {

struct Variable {
    QString name;
    QString value; ///< As it would be written in Lua, shortened if it is long.
};

/// What the script's paused functions can see, innermost first, without functions and libraries.
std::vector<Variable> variablesOf(lua_State* thread);

} // namespace lockscope::script
