#include "lockscope/script/confinement.h"

#include <cstring>
#include <lua.hpp>
#include <memory>
#include <stdexcept>

// Lua raises errors with longjmp, so no function that it calls may own an object with a destructor.
namespace lockscope::script {
namespace {

using namespace std::chrono_literals;

constexpr int instructionsPerCheck = 200;
// A step of a recipe takes hundreds of instructions. The count ends most endless loops, and the time ends the
// rest.
constexpr std::int64_t maxChecks = 20'000'000 / instructionsPerCheck;
constexpr auto maxTime = 700ms;
constexpr lua_Integer maxElements = 100'000;
constexpr double maxMatchingSteps = 1e8;

// Lua's own order of keys differs from run to run. And a handler of xpcall would run where no hook can stop it.
constexpr std::string_view prelude = R"lua(
local stopForMemory, checkTime = ...
local rawNext, rawPcall, gmatch, sort, type, tostring, error = next, pcall, string.gmatch, table.sort, type, tostring, error
local function unlessOutOfMemory(ok, ...)
  if not ok and (...) == "not enough memory" then stopForMemory() end
  return ok, ...
end
local function pcall(...) return unlessOutOfMemory(rawPcall(...)) end
_G.pcall = pcall
function string.gmatch(...)
  local nextMatch = gmatch(...)
  return function() checkTime() return nextMatch() end
end
local function before(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == "number" or type(a) == "string" then return a < b end
  if type(a) == "boolean" then return b and not a end
  error("tables and functions cannot be keys that a loop visits", 0)
end
function next(t, after)
  local least
  for key in rawNext, t do
    if (after == nil or before(after, key)) and (least == nil or before(key, least)) then least = key end
  end
  if least ~= nil then return least, t[least] end
  return nil
end
function pairs(t)
  if type(t) ~= "table" then error("bad argument #1 to 'pairs' (table expected, got " .. type(t) .. ")", 0) end
  local keys, i = {}, 0
  for key in rawNext, t do keys[#keys + 1] = key end
  sort(keys, before)
  return function()
    repeat i = i + 1 until keys[i] == nil or t[keys[i]] ~= nil
    if keys[i] ~= nil then return keys[i], t[keys[i]] end
  end
end
function xpcall(f, handler, ...)
  return (function(ok, ...) if ok then return ok, ... end return false, handler(...) end)(pcall(f, ...))
end
function _G.tostring(value)
  return (type(value) == "table" or type(value) == "function") and type(value) or tostring(value)
end
function print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = _G.tostring(words[i]) end
  printed = table.concat(words, " ")
end
math.randomseed(1)
math.randomseed, string.dump = nil
load, loadfile, dofile, collectgarbage, warn, setmetatable, getmetatable = nil
)lua";

std::chrono::nanoseconds timeOnThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The places in a pattern at which the matcher can go back and try another way.
int repeatsIn(std::string_view pattern)
{
    int repeats = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '[') {
            // The first character of a set is a member, even if it is a bracket.
            i += pattern.substr(i + 1).starts_with('^') ? 2 : 1;
            do
                i += pattern.substr(std::min(i, pattern.size())).starts_with('%') ? 2 : 1;
            while (i < pattern.size() && pattern[i] != ']');
        } else if (pattern.substr(i).starts_with("%b")) {
            i += 3;
            ++repeats;
        } else if (pattern[i] == '%') {
            repeats += ++i < pattern.size() && pattern[i] >= '1' && pattern[i] <= '9';
        } else {
            repeats += std::string_view("*+-?").find(pattern[i]) != std::string_view::npos;
        }
    }
    return repeats;
}

/// A bound on the steps of Lua's matcher, which tries every way to share the text among its choices.
double matchingSteps(std::string_view text, std::string_view pattern, int choices)
{
    double steps = 1 + static_cast<double>(pattern.size()) / 16;
    for (int choice = 1; choice <= choices && steps <= maxMatchingSteps; ++choice)
        steps *= static_cast<double>(text.size() + static_cast<std::size_t>(choice)) / choice;
    return steps;
}

std::string_view textArgument(lua_State* state, int index)
{
    std::size_t size = 0;
    const char* text = luaL_checklstring(state, index, &size);
    return {text, size};
}

} // namespace

std::string compile(std::string_view source, const char* chunkName)
{
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(luaL_newstate(), lua_close);
    if (!state)
        throw std::bad_alloc();
    // Mode "t" refuses a stranger's compiled code, which can crash Lua.
    if (luaL_loadbufferx(state.get(), source.data(), source.size(), chunkName, "t") != LUA_OK)
        throw std::invalid_argument(lua_tostring(state.get(), -1));
    const auto append = [](lua_State*, const void* bytes, std::size_t size, void* to) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    std::string code;
    lua_dump(state.get(), append, &code, 0);
    return code;
}

struct Guards {
    static Confinement& of(lua_State* state)
    {
        void* owner = nullptr;
        lua_getallocf(state, &owner);
        return *static_cast<Confinement*>(owner);
    }

    static void* allocate(void* owner, void* block, std::size_t oldSize, std::size_t size)
    {
        auto& self = *static_cast<Confinement*>(owner);
        oldSize = block ? oldSize : 0;
        if (size == 0) {
            std::free(block);
            self.m_bytes -= oldSize;
            return nullptr;
        }
        const bool isTooMuch = size > oldSize && (size > Confinement::maxBytes ||
                                                  self.m_bytes + size - oldSize > Confinement::maxBytes);
        auto* moved = self.m_isRunning && isTooMuch ? nullptr : std::realloc(block, size);
        self.m_bytes += moved ? size - oldSize : 0;
        return moved;
    }

    static int stop(lua_State* state, Confinement::Limit limit)
    {
        if (auto& self = of(state); self.m_passed == Confinement::Limit::None) {
            self.m_passed = limit;
            self.m_lineOfLimit = Confinement::lineOf(state);
        }
        // From now on every instruction raises the error, so that no pcall can carry on.
        lua_sethook(state, check, LUA_MASKCOUNT, 1);
        lua_pushnil(state);
        return lua_error(state);
    }

    static void check(lua_State* state, lua_Debug*)
    {
        auto& self = of(state);
        if (self.m_isRunning && (self.m_passed != Confinement::Limit::None || ++self.m_checks > maxChecks ||
                                 timeOnThisThread() > self.m_deadline))
            stop(state, Confinement::Limit::Time);
    }

    static int stopForMemory(lua_State* state) { return stop(state, Confinement::Limit::Memory); }

    static int checkTime(lua_State* state)
    {
        if (const auto& self = of(state); self.m_isRunning && timeOnThisThread() > self.m_deadline)
            return stop(state, Confinement::Limit::Time);
        return 0;
    }

    /// No hook runs inside a library function, so one that could run for long is refused before it starts.
    template <bool (*isTooCostly)(lua_State*)>
    static int guarded(lua_State* state)
    {
        checkTime(state);
        if (of(state).m_isRunning && isTooCostly(state))
            return stop(state, Confinement::Limit::Call);
        return lua_tocfunction(state, lua_upvalueindex(1))(state);
    }

    static bool isHardToMatch(lua_State* state)
    {
        // Where a match begins is one more choice.
        const auto pattern = textArgument(state, 2);
        return matchingSteps(textArgument(state, 1), pattern, repeatsIn(pattern) + !pattern.starts_with('^')) >
               maxMatchingSteps;
    }
    static bool isHardToMatchAll(lua_State* state)
    {
        const auto pattern = textArgument(state, 2);
        return matchingSteps(textArgument(state, 1), pattern, repeatsIn(pattern) + 1) > maxMatchingSteps;
    }
    static bool isHardToFind(lua_State* state)
    {
        const bool isPlain = lua_toboolean(state, 4) != 0;
        return isPlain ? matchingSteps(textArgument(state, 1), textArgument(state, 2), 1) > maxMatchingSteps
                       : isHardToMatch(state);
    }
    static bool isHardToReplace(lua_State* state)
    {
        const auto replacement = lua_type(state, 3) == LUA_TSTRING ? lua_rawlen(state, 3) : 0;
        return isHardToMatch(state) ||
               static_cast<double>((textArgument(state, 1).size() + 1) * replacement) > maxMatchingSteps;
    }
    static bool isLongRepeat(lua_State* state)
    {
        // A long text passes the limit on memory instead.
        return textArgument(state, 1).empty() && luaL_checkinteger(state, 2) > maxElements;
    }
    static bool isLongList(lua_State* state) { return lua_rawlen(state, 1) > maxElements * 10; }
    static bool isLongSort(lua_State* state)
    {
        // Comparing long texts takes long too.
        double bytes = 0;
        const auto count = lua_istable(state, 1) ? static_cast<lua_Integer>(lua_rawlen(state, 1)) : 0;
        for (lua_Integer i = 1; i <= std::min(count, maxElements); ++i, lua_pop(state, 1))
            bytes += lua_rawgeti(state, 1, i) == LUA_TSTRING ? static_cast<double>(lua_rawlen(state, -1)) : 0;
        return count > maxElements / 10 || bytes > 1e6;
    }
    static bool isLongMove(lua_State* state)
    {
        return static_cast<double>(luaL_checkinteger(state, 3)) -
                   static_cast<double>(luaL_checkinteger(state, 2)) >
               maxElements;
    }

    static void guard(lua_State* state, const char* library, const char* name, lua_CFunction wrapper)
    {
        lua_getglobal(state, library);
        lua_getfield(state, -1, name);
        lua_pushcclosure(state, wrapper, 1);
        lua_setfield(state, -2, name);
        lua_pop(state, 1);
    }
};

Confinement::Confinement() : m_state(lua_newstate(Guards::allocate, this))
{
    if (!m_state)
        throw std::bad_alloc();
    for (const auto& library : {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{LUA_STRLIBNAME, luaopen_string},
                                luaL_Reg{LUA_TABLIBNAME, luaopen_table}, luaL_Reg{LUA_MATHLIBNAME, luaopen_math}})
        luaL_requiref(m_state, library.name, library.func, 1);
    lua_settop(m_state, 0);
    Guards::guard(m_state, "string", "match", Guards::guarded<Guards::isHardToMatch>);
    Guards::guard(m_state, "string", "gmatch", Guards::guarded<Guards::isHardToMatchAll>);
    Guards::guard(m_state, "string", "gsub", Guards::guarded<Guards::isHardToReplace>);
    Guards::guard(m_state, "string", "find", Guards::guarded<Guards::isHardToFind>);
    Guards::guard(m_state, "string", "rep", Guards::guarded<Guards::isLongRepeat>);
    for (const auto* name : {"insert", "remove", "concat"})
        Guards::guard(m_state, "table", name, Guards::guarded<Guards::isLongList>);
    Guards::guard(m_state, "table", "sort", Guards::guarded<Guards::isLongSort>);
    Guards::guard(m_state, "table", "move", Guards::guarded<Guards::isLongMove>);
    static const auto preludeCode = compile(prelude, "=prelude");
    luaL_loadbufferx(m_state, preludeCode.data(), preludeCode.size(), "=prelude", "b");
    lua_pushcfunction(m_state, Guards::stopForMemory);
    lua_pushcfunction(m_state, Guards::checkTime);
    lua_call(m_state, 2, 0);
}

Confinement::~Confinement()
{
    lua_close(m_state);
}

int Confinement::resume(lua_State* thread, int arguments, int& results)
{
    m_checks = 0;
    m_deadline = timeOnThisThread() + maxTime;
    lua_sethook(thread, Guards::check, LUA_MASKCOUNT, instructionsPerCheck);
    m_isRunning = true;
    const int status = lua_resume(thread, nullptr, arguments, &results);
    m_isRunning = false;
    if (status == LUA_ERRMEM && m_passed == Limit::None) {
        m_passed = Limit::Memory;
        m_lineOfLimit = lineOf(thread);
    }
    return status;
}

int Confinement::lineOf(lua_State* thread)
{
    lua_Debug frame{};
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level)
        if (lua_getinfo(thread, "Sl", &frame) != 0 && std::strcmp(frame.source, chunkName) == 0)
            return frame.currentline;
    return 0;
}

} // namespace lockscope::script
