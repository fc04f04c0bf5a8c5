#include "lockscope/script/variables.h"

#include "lockscope/base/text.h"
#include "lockscope/script/confinement.h"

#include <lua.hpp>

namespace lockscope::script {
namespace {

constexpr std::size_t maxVariables = 40;
constexpr qsizetype maxItems = 8;

/// Of the value on top of the stack.
QString textOf(lua_State* state, int depth)
{
    std::size_t size = 0;
    switch (lua_type(state, -1)) {
    case LUA_TBOOLEAN: return lua_toboolean(state, -1) != 0 ? "true" : "false";
    case LUA_TNUMBER:
        return lua_isinteger(state, -1) != 0 ? QString::number(lua_tointeger(state, -1))
                                             : QString::number(lua_tonumber(state, -1));
    case LUA_TSTRING: {
        const char* text = lua_tolstring(state, -1, &size);
        return '"' + escapeForDisplay({text, size}, 80) + '"';
    }
    case LUA_TTABLE: break;
    default: return luaL_typename(state, -1);
    }
    if (depth == 2)
        return "{…}";
    QStringList items;
    QStringList fields;
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (items.size() + fields.size() == maxItems) {
            lua_pop(state, 2);
            fields << "…";
            break;
        }
        if (lua_type(state, -2) == LUA_TSTRING)
            fields << escapeForDisplay(lua_tostring(state, -2), 40) + " = " + textOf(state, depth + 1);
        else
            items << textOf(state, depth + 1);
    }
    fields.sort();
    return '{' + (items + fields).join(", ") + '}';
}

/// Pops the value.
void add(lua_State* state, const char* name, std::vector<Variable>& variables)
{
    // Lua's own temporaries have names in brackets.
    const auto text = escapeForDisplay(name, 40);
    if (!text.startsWith('(') && text != "_ENV" && text != "_" && !lua_isfunction(state, -1) &&
        variables.size() < maxVariables && std::ranges::count(variables, text, &Variable::name) == 0)
        variables.push_back({text, textOf(state, 0)});
    lua_pop(state, 1);
}

} // namespace

std::vector<Variable> variablesOf(lua_State* thread)
{
    std::vector<Variable> variables;
    lua_checkstack(thread, 16);
    lua_Debug frame{};
    for (int level = 0; level < 20 && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sf", &frame);
        if (std::string_view(frame.source) == Confinement::chunkName) {
            for (int index = 1; const char* name = lua_getlocal(thread, &frame, index); ++index)
                add(thread, name, variables);
            for (int index = 1; const char* name = lua_getupvalue(thread, -1, index); ++index)
                add(thread, name, variables);
        }
        lua_pop(thread, 1);
    }
    if (lua_getglobal(thread, "printed") == LUA_TNIL)
        lua_pop(thread, 1);
    else
        add(thread, "printed", variables);
    return variables;
}

} // namespace lockscope::script
