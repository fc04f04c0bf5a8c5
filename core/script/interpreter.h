#pragma once

#include "lockscope/locks/recipe.h"
#include "lockscope/script/confinement.h"
#include "lockscope/script/script.h"
#include "lockscope/script/variables.h"
#include "lockscope/zk/protocol.h"

#include <optional>
#include <variant>

namespace lockscope::script {

/// `client.name` and `client.id`.
struct Identity {
    std::string name;
    std::string id;
};

/// Where a script has stopped, and what it needs in order to go on.
struct Pause {
    enum class Kind : std::uint8_t { Request, Wait, Returned };

    Kind kind = Kind::Returned;
    int line = 0;
    zk::Request request{};
    // These two are about what `acquire` has returned.
    bool holds = false; ///< False if it returned because it gave up.
    std::int64_t token = 0;
};

// What a script can be told.
struct CallAcquire {
    std::string path;
    Mode mode;
};
struct CallRelease {};
/// The answer to `zk.wait` for a client that gives up.
struct Cancellation {};
using Input = std::variant<CallAcquire, CallRelease, zk::Reply, zk::WatchEvent, Cancellation>;

/// One client's copy of a script. It does no I/O: the same inputs always lead to the same pauses.
class Interpreter {
public:
    /// A script that has made this many calls without waiting is taken to be in an endless loop.
    static constexpr int maxCallsInARow = 300;

    /// Compiles the script's text. Throws ScriptError.
    static std::string codeOf(const Script& script);

    /// Runs the script's top level. Throws ScriptError.
    Interpreter(const Script& script, const Identity& identity);

    /// Fills in what the script says of itself. Throws ScriptError if it lacks a function.
    void readDeclarations(Script& script);
    /// Runs up to the next pause. Throws ScriptError, after which it must not be used.
    Pause feed(const Input& input);
    [[nodiscard]] std::vector<Variable> variables() const { return variablesOf(m_thread); }

private:
    void startThread();
    int push(const CallAcquire& call);
    int push(const CallRelease&);
    int push(const zk::Reply& reply);
    int push(const zk::WatchEvent& event);
    int push(const Cancellation&);
    /// Returns whether it has yielded. What it yielded or returned is then on the thread's stack.
    bool resume(int arguments, int& results);
    Pause takeRequest(int results);
    Pause takeReturn(int results);
    [[noreturn]] void fail(int line, const QString& cause) const;

    const QString m_name;
    Confinement m_confinement;
    lua_State* m_thread = nullptr;
    std::string m_path;
    std::vector<int> m_heldValues; ///< References to what each `acquire` returned.
    bool m_isAcquiring = false;
    bool m_wasCancelled = false;
    zk::Op m_pending = zk::Op::Sync;
    int m_callsInARow = 0;
    int m_lastLine = 0;
};

} // namespace lockscope::script
