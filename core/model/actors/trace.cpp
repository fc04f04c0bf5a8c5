#include "lockscope/model/actors/trace.h"

#include "lockscope/base/text.h"

#include <array>

namespace lockscope::model {

using namespace script;

void appendState(std::string& key, const zk::Reply& reply)
{
    const auto& stat = reply.stat;
    const std::array<std::int64_t, 7> numbers{static_cast<int>(reply.code),
                                              stat.czxid,
                                              stat.version,
                                              stat.cversion,
                                              stat.numChildren,
                                              stat.dataLength,
                                              static_cast<std::int64_t>(stat.ephemeralOwner)};
    key.append(reinterpret_cast<const char*>(numbers.data()), sizeof numbers);
    key.append(reply.path).append(1, '\0').append(reply.data);
    for (const auto name : reply.children)
        key.append(name).append(1, '/');
}

void appendState(std::string& key, const zk::WatchEvent& event)
{
    key.append(1, static_cast<char>(event.change)).append(event.path).append(1, '\0');
}

Traces::Traces(ScriptPointer script, Identity identity, bool keepsVariables)
    : m_script(std::move(script)), m_identity(std::move(identity)), m_keepsVariables(keepsVariables), m_traces(1)
{
}

void Traces::moveInterpreterTo(const Trace* trace)
{
    const bool isThere = m_interpreterIsAt == trace;
    // If the script throws from here on, its interpreter must not be used again.
    m_interpreterIsAt = nullptr;
    if (isThere)
        return;
    m_interpreter.emplace(*m_script, m_identity);
    std::deque<const Trace*> line;
    for (; trace->previous; trace = trace->previous)
        line.push_front(trace);
    for (const auto* step : line) {
        const auto again = m_interpreter->feed(step->input);
        if (again.kind != step->pause.kind || again.request.op != step->pause.request.op ||
            again.request.path != step->pause.request.path || again.request.data != step->pause.request.data)
            throw ScriptError(m_script->name, again.line, Text::tr("the script does not do the same every time."));
    }
}

const Trace* Traces::after(const Trace* trace, Input input)
{
    std::string key(1, static_cast<char>(input.index()));
    if (const auto* call = std::get_if<CallAcquire>(&input))
        key += static_cast<char>(call->mode);
    else if (const auto* event = std::get_if<zk::WatchEvent>(&input))
        appendState(key, *event);
    else if (const auto* reply = std::get_if<zk::Reply>(&input))
        appendState(key, *reply);
    if (const auto known = trace->next.find(key); known != trace->next.end())
        return known->second;
    moveInterpreterTo(trace);
    auto pause = m_interpreter->feed(input);
    const int calls = pause.kind == Pause::Kind::Returned ? 0 : trace->callsInFunction + 1;
    if (calls > maxCallsInFunction)
        throw ScriptError(m_script->name, pause.line,
                          Text::tr("the script has made %1 calls without returning. Is this an endless loop?")
                              .arg(maxCallsInFunction));
    std::vector<Variable> variables;
    if (m_keepsVariables)
        variables = calls > 0 ? m_interpreter->variables() : trace->variables;
    auto request =
        pause.kind == Pause::Kind::Request ? std::make_shared<const Message>(Message{pause.request}) : nullptr;
    m_traces.push_back({trace, std::move(input), std::move(pause), std::move(request), std::move(variables),
                        static_cast<std::uint32_t>(m_traces.size()), calls});
    m_interpreterIsAt = trace->next[key] = &m_traces.back();
    return m_interpreterIsAt;
}

} // namespace lockscope::model
