#pragma once

#include "lockscope/model/actor.h"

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
    MessagePointer request{}; ///< Set if the pause is for a request.
    std::vector<script::Variable> variables{};
    std::uint32_t number = 0;
    int callsInFunction = 0;
    mutable std::map<std::string, const Trace*> next{};
};

/// The tree of one client's traces. It is for one thread.
class Traces {
public:
    /// No search could finish with more.
    static constexpr int maxCallsInFunction = 400;

    Traces(script::ScriptPointer script, script::Identity identity, bool keepsVariables);

    [[nodiscard]] const Trace* start() const { return &m_traces.front(); }
    /// Throws ScriptError.
    const Trace* after(const Trace* trace, script::Input input);

private:
    void moveInterpreterTo(const Trace* trace);

    const script::ScriptPointer m_script;
    const script::Identity m_identity;
    const bool m_keepsVariables;
    std::deque<Trace> m_traces;
    /// It is kept, because it can go on from where it is without starting again.
    std::optional<script::Interpreter> m_interpreter;
    const Trace* m_interpreterIsAt = nullptr;
};

/// These append all that a script can see.
void appendState(std::string& key, const zk::Reply& reply);
void appendState(std::string& key, const zk::WatchEvent& event);

} // namespace lockscope::model
