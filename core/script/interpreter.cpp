#include "lockscope/script/interpreter.h"

#include "lockscope/analysis/talk/phrases.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <QRegularExpression>
#include <lua.hpp>

namespace lockscope::script {
namespace {

using zk::Op;

constexpr std::size_t maxPathBytes = 500;
constexpr std::size_t maxDataBytes = 4096;
// No call has this operation, so it stands for `zk.wait`.
constexpr auto waitOp = Op::Sync;

struct Call {
    const char* name;
    Op op;
    std::string_view options;
};
constexpr std::array calls{Call{"create", Op::Create, " ephemeral sequential data "},
                           Call{"getChildren", Op::GetChildren, " watch "},
                           Call{"exists", Op::Exists, " watch "},
                           Call{"getData", Op::GetData, " watch "},
                           Call{"setData", Op::SetData, " version "},
                           Call{"delete", Op::Delete, " version "},
                           Call{"wait", waitOp, ""}};
// What a call yields.
enum Slot { Operation = 1, Path, Data, Ephemeral, Sequential, Watch, Version, Slots = Version };

bool isOptionOf(const Call& call, std::string_view name)
{
    const auto at = call.options.find(name);
    return !name.empty() && at != std::string_view::npos && at > 0 && call.options[at - 1] == ' ' &&
           call.options.substr(at + name.size()).starts_with(' ');
}

/// Checks the arguments of a `zk` function, and yields them. A misspelt option would otherwise be ignored.
int yieldCall(lua_State* state)
{
    const auto& call = calls[static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(1)))];
    const int options = call.op == Op::SetData ? 3 : 2;
    lua_settop(state, call.op == waitOp ? 0 : options);
    lua_settop(state, options);
    if (call.op != waitOp)
        luaL_checktype(state, 1, LUA_TSTRING);
    if (call.op == Op::SetData)
        luaL_checkstring(state, 2);
    if (lua_isnil(state, options)) {
        lua_newtable(state);
        lua_replace(state, options);
    }
    luaL_checktype(state, options, LUA_TTABLE);
    for (lua_pushnil(state); lua_next(state, options) != 0; lua_pop(state, 1))
        if (lua_type(state, -2) != LUA_TSTRING || !isOptionOf(call, lua_tostring(state, -2)))
            return luaL_error(state, "zk.%s has no option '%s'; it has:%s", call.name,
                              luaL_tolstring(state, -2, nullptr), call.options.data());

    lua_pushinteger(state, static_cast<int>(call.op));
    lua_pushvalue(state, 1);
    if (call.op == Op::SetData)
        lua_pushvalue(state, 2);
    else
        lua_getfield(state, options, "data");
    if (!lua_isnil(state, -1) && !lua_tostring(state, -1))
        return luaL_error(state, "a node's data must be a string");
    for (const char* name : {"ephemeral", "sequential", "watch", "version"})
        lua_getfield(state, options, name);
    if (!lua_isnil(state, -1) && lua_isinteger(state, -1) == 0)
        return luaL_error(state, "a version must be a whole number");
    return lua_yield(state, Slots);
}

std::string textAt(lua_State* state, int index)
{
    std::size_t size = 0;
    const char* text = lua_isstring(state, index) != 0 ? lua_tolstring(state, index, &size) : "";
    return {text, size};
}

void pushText(lua_State* state, std::string_view text)
{
    lua_pushlstring(state, text.data(), text.size());
}

void setText(lua_State* state, const char* field, std::string_view text)
{
    pushText(state, text);
    lua_setfield(state, -2, field);
}

// The times are left out, because a script has no clock.
void pushStat(lua_State* state, const zk::Stat& stat)
{
    lua_newtable(state);
    for (const auto& field : std::initializer_list<std::pair<const char*, std::int64_t>>{
             {"czxid", stat.czxid},
             {"version", stat.version},
             {"cversion", stat.cversion},
             {"numChildren", stat.numChildren},
             {"dataLength", stat.dataLength},
             {"ephemeralOwner", static_cast<std::int64_t>(stat.ephemeralOwner)}}) {
        lua_pushinteger(state, field.second);
        lua_setfield(state, -2, field.first);
    }
}

zk::CreateMode createModeOf(bool isEphemeral, bool isSequential)
{
    if (isSequential)
        return isEphemeral ? zk::CreateMode::EphemeralSequential : zk::CreateMode::PersistentSequential;
    return isEphemeral ? zk::CreateMode::Ephemeral : zk::CreateMode::Persistent;
}

QString whyStopped(Confinement::Limit limit)
{
    if (limit == Confinement::Limit::Time)
        return Text::tr("the script was stopped because it runs for too long. Is this an endless loop?");
    if (limit == Confinement::Limit::Call)
        return Text::tr("the script was stopped because this call could run for too long. Use a simpler "
                        "pattern, or a shorter text or list.");
    return Text::tr("the script was stopped because it needs more than 8 MiB of memory.");
}

/// If Lua's message begins with a line of the script, that line is taken instead.
ScriptError errorAt(const QString& name, int line, const QString& cause)
{
    static const QRegularExpression place(R"(^(script|prelude):(\d+): )");
    const auto match = place.match(cause);
    return {name, match.captured(1) == "script" ? match.captured(2).toInt() : line,
            escapeForDisplay(cause.mid(match.capturedLength()).toStdString(), 300)};
}

} // namespace

std::string Interpreter::codeOf(const Script& script)
{
    try {
        return compile(script.text.toStdString(), Confinement::chunkName);
    } catch (const std::invalid_argument& error) {
        throw errorAt(script.name, 0, error.what());
    }
}

Interpreter::Interpreter(const Script& script, const Identity& identity) : m_name(script.name)
{
    auto* state = m_confinement.state();
    lua_newtable(state);
    for (std::size_t index = 0; index < calls.size(); ++index) {
        lua_pushinteger(state, static_cast<lua_Integer>(index));
        lua_pushcclosure(state, yieldCall, 1);
        lua_setfield(state, -2, calls[index].name);
    }
    lua_setglobal(state, "zk");
    lua_newtable(state);
    setText(state, "name", identity.name);
    setText(state, "id", identity.id);
    lua_setglobal(state, "client");

    startThread();
    if (luaL_loadbufferx(m_thread, script.code.data(), script.code.size(), Confinement::chunkName, "b") != LUA_OK)
        fail(0, fromUtf8(textAt(m_thread, -1)));
    int results = 0;
    if (resume(0, results))
        fail(Confinement::lineOf(m_thread), Text::tr("zk can be called only from acquire and release."));
}

void Interpreter::fail(int line, const QString& cause) const
{
    throw errorAt(m_name, line, cause);
}

void Interpreter::readDeclarations(Script& script)
{
    auto* state = m_confinement.state();
    for (const auto* function : {"acquire", "release"})
        if (lua_getglobal(state, function) != LUA_TFUNCTION)
            fail(script.text.trimmed().count('\n') + 1,
                 Text::tr("the script must define the global function %1.").arg(function));
    const auto flag = [state](const char* name) {
        return lua_getglobal(state, name) != LUA_TNIL && lua_toboolean(state, -1) != 0;
    };
    script.readers = flag("readers");
    script.fair = flag("fair");
    script.reentrant = flag("reentrant");
    if (lua_getglobal(state, "defaultPath") != LUA_TNIL)
        script.defaultPath = textAt(state, -1);
    if (script.defaultPath == "/" || script.defaultPath.size() > 200 ||
        !zk::pathProblem(script.defaultPath).empty())
        fail(0, Text::tr("defaultPath must be a path such as /lock."));
}

void Interpreter::startThread()
{
    // The main stack keeps the thread from being collected.
    lua_settop(m_confinement.state(), 0);
    m_thread = lua_newthread(m_confinement.state());
    m_callsInARow = m_lastLine = 0;
    m_wasCancelled = false;
}

int Interpreter::push(const CallAcquire& call)
{
    startThread();
    m_path = call.path;
    m_isAcquiring = true;
    lua_getglobal(m_thread, "acquire");
    pushText(m_thread, call.path);
    pushText(m_thread, call.mode == Mode::Shared ? "read" : "write");
    return 2;
}

int Interpreter::push(const CallRelease&)
{
    startThread();
    m_isAcquiring = false;
    lua_getglobal(m_thread, "release");
    lua_rawgeti(m_thread, LUA_REGISTRYINDEX, m_heldValues.back());
    luaL_unref(m_thread, LUA_REGISTRYINDEX, m_heldValues.back());
    m_heldValues.pop_back();
    return 1;
}

int Interpreter::push(const zk::Reply& reply)
{
    if (!reply.ok()) {
        lua_pushnil(m_thread);
        // For `exists`, a missing node is an ordinary answer, so the script gets no reason.
        if (m_pending == Op::Exists && reply.code == zk::Code::NoNode)
            return 1;
        pushText(m_thread, analysis::talk::reasonOf(reply.code));
        return 2;
    }
    switch (m_pending) {
    case Op::Create: pushText(m_thread, reply.path); return 1;
    case Op::Delete: lua_pushboolean(m_thread, 1); return 1;
    case Op::GetData:
        pushText(m_thread, reply.data);
        pushStat(m_thread, reply.stat);
        return 2;
    case Op::GetChildren:
        lua_createtable(m_thread, static_cast<int>(reply.children.size()), 0);
        for (std::size_t i = 0; i < reply.children.size(); ++i) {
            pushText(m_thread, reply.children[i]);
            lua_rawseti(m_thread, -2, static_cast<lua_Integer>(i) + 1);
        }
        return 1;
    default: pushStat(m_thread, reply.stat); return 1;
    }
}

int Interpreter::push(const zk::WatchEvent& event)
{
    lua_newtable(m_thread);
    setText(m_thread, "type", analysis::talk::typeOf(event.change));
    setText(m_thread, "path", event.path);
    return 1;
}

int Interpreter::push(const Cancellation&)
{
    m_wasCancelled = true;
    lua_pushnil(m_thread);
    pushText(m_thread, "Cancelled");
    return 2;
}

bool Interpreter::resume(int arguments, int& results)
{
    const int status = m_confinement.resume(m_thread, arguments, results);
    if (const auto limit = m_confinement.passedLimit(); limit != Confinement::Limit::None)
        fail(m_confinement.lineOfLimit(), whyStopped(limit));
    if (status != LUA_OK && status != LUA_YIELD) {
        const auto message = fromUtf8(textAt(m_thread, -1));
        fail(Confinement::lineOf(m_thread), message.isEmpty() ? Text::tr("the script raised an error.") : message);
    }
    return status == LUA_YIELD;
}

Pause Interpreter::feed(const Input& input)
{
    int results = 0;
    const int arguments = std::visit([this](const auto& value) { return push(value); }, input);
    auto pause = resume(arguments, results) ? takeRequest(results) : takeReturn(results);
    lua_pop(m_thread, results);
    return pause;
}

Pause Interpreter::takeRequest(int results)
{
    const int base = lua_gettop(m_thread) - results;
    // In `return zk.call()`, Lua has dropped the script's frame, so the line is not known.
    if (const int line = Confinement::lineOf(m_thread); line != 0)
        m_lastLine = line;
    m_pending = static_cast<Op>(lua_tointeger(m_thread, base + Operation));
    m_callsInARow = m_pending == waitOp ? 0 : m_callsInARow + 1;
    if (m_pending == waitOp)
        return {Pause::Kind::Wait, m_lastLine};
    if (m_callsInARow > maxCallsInARow)
        fail(m_lastLine, Text::tr("the script has made %1 calls in a row without waiting. Set a watch and call "
                                  "zk.wait() instead of asking again and again.")
                             .arg(maxCallsInARow));

    const auto isSet = [&](Slot slot) { return lua_toboolean(m_thread, base + slot) != 0; };
    zk::Request request{.op = m_pending,
                        .path = textAt(m_thread, base + Path),
                        .data = textAt(m_thread, base + Data),
                        .mode = createModeOf(isSet(Ephemeral), isSet(Sequential)),
                        .watch = isSet(Watch) ? zk::Watch::Yes : zk::Watch::No,
                        .version = isSet(Version) ? static_cast<int>(lua_tointeger(m_thread, base + Version))
                                                  : zk::anyVersion};
    if (request.path.size() > maxPathBytes || request.data.size() > maxDataBytes)
        fail(m_lastLine,
             Text::tr("a path may have %1 bytes, and a node's data %2.").arg(maxPathBytes).arg(maxDataBytes));
    const auto path = request.path + (isSet(Sequential) ? "0" : "");
    // On a real server, paths outside the lock's belong to other people.
    if (!zk::pathProblem(path).empty() || !zk::isAtOrBelow(path, m_path))
        fail(m_lastLine, Text::tr("\"%1\" is not a path at or below %2, the one that acquire was given.")
                             .arg(fromUtf8(request.path), fromUtf8(m_path)));
    return {Pause::Kind::Request, m_lastLine, std::move(request)};
}

Pause Interpreter::takeReturn(int results)
{
    if (!m_isAcquiring)
        return {};
    const int first = lua_gettop(m_thread) - results + 1;
    const Pause pause{.line = m_lastLine,
                      .holds = !m_wasCancelled || (results > 0 && lua_toboolean(m_thread, first) != 0),
                      .token = results > 1 ? lua_tointeger(m_thread, first + 1) : 0};
    if (pause.holds) {
        lua_checkstack(m_thread, 4);
        if (results > 0)
            lua_pushvalue(m_thread, first);
        else
            lua_pushnil(m_thread);
        m_heldValues.push_back(luaL_ref(m_thread, LUA_REGISTRYINDEX));
    }
    return pause;
}

} // namespace lockscope::script
