#pragma once

#include "lockscope/script/interpreter.h"

#include <deque>
#include <map>

namespace lockscope::model {

/// One client's script after one list of inputs.
///
/// A Lua coroutine cannot be copied. But a script is deterministic, so the inputs that it has had are its state.
/// The traces of a client form a tree, in which each pause is worked out once, by running the script from its
/// start.
struct Trace {
    const Trace* previous = nullptr;
    script::Input input{};
    script::Pause pause{};
    std::vector<script::Variable> variables{};
    std::uint32_t number = 0;
    int callsInFunction = 0;
    mutable std::map<std::string, const Trace*> next{};
};

/// The traces of all clients of one script. It is for one thread.
class Traces {
public:
    /// No search could finish with more.
    static constexpr int maxCallsInFunction = 400;

    Traces(script::ScriptPointer script, std::size_t clients, bool keepsVariables);

    [[nodiscard]] const Trace* start(std::size_t client) const { return &m_traces.at(client); }
    /// Throws ScriptError.
    const Trace* after(std::size_t client, const Trace* trace, script::Input input);

    static script::Identity identityOf(std::size_t client);

private:
    /// The interpreter that was used last, which can go on from there without starting again.
    struct Running {
        std::unique_ptr<script::Interpreter> interpreter;
        const Trace* at = nullptr;
    };

    script::Interpreter& interpreterAt(std::size_t client, const Trace* trace);

    const script::ScriptPointer m_script;
    const bool m_keepsVariables;
    std::deque<Trace> m_traces;
    std::vector<Running> m_running;
};

/// Appends all that a script can see of the reply or the event.
void appendState(std::string& key, const script::Input& input);

} // namespace lockscope::model
