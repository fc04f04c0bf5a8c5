#include "lockscope/model/actors/trace.h"

#include "lockscope/base/text.h"
#include "lockscope/model/move.h"

namespace lockscope::model {

using namespace script;

void appendState(std::string& key, const Input& input)
{
    key += static_cast<char>(input.index());
    if (const auto* call = std::get_if<CallAcquire>(&input)) {
        key += static_cast<char>(call->mode);
    } else if (const auto* event = std::get_if<zk::WatchEvent>(&input)) {
        key.append(1, static_cast<char>(event->change)).append(event->path).append(1, '\0');
    } else if (const auto* reply = std::get_if<zk::Reply>(&input)) {
        const auto& stat = reply->stat;
        for (const auto number : std::initializer_list<std::int64_t>{
                 static_cast<int>(reply->code), stat.czxid, stat.version, stat.cversion, stat.numChildren,
                 stat.dataLength, static_cast<std::int64_t>(stat.ephemeralOwner)})
            key.append(std::to_string(number)).append(1, ' ');
        key.append(reply->path).append(1, '\0').append(reply->data);
        for (const auto name : reply->children)
            key.append(name).append(1, '/');
    }
}

Traces::Traces(ScriptPointer script, std::size_t clients, bool keepsVariables)
    : m_script(std::move(script)), m_keepsVariables(keepsVariables), m_running(clients)
{
    while (m_traces.size() < clients)
        m_traces.push_back({.number = static_cast<std::uint32_t>(m_traces.size())});
}

Identity Traces::identityOf(std::size_t client)
{
    // Like random ids, these do not sort in the order of the clients.
    constexpr std::array ids{"7f3a", "2c91", "e5d0", "09b4", "a86e", "41cf"};
    return {"host-" + clientName(client).toStdString(), ids.at(client)};
}

Interpreter& Traces::interpreterAt(std::size_t client, const Trace* trace)
{
    auto& running = m_running[client];
    if (std::exchange(running.at, nullptr) == trace)
        return *running.interpreter;
    running.interpreter = std::make_unique<Interpreter>(*m_script, identityOf(client));
    std::deque<const Trace*> line;
    for (; trace->previous; trace = trace->previous)
        line.push_front(trace);
    for (const auto* step : line) {
        const auto again = running.interpreter->feed(step->input);
        if (again.kind != step->pause.kind || again.request.op != step->pause.request.op ||
            again.request.path != step->pause.request.path || again.request.data != step->pause.request.data)
            throw ScriptError(m_script->name, again.line, Text::tr("the script does not do the same every time."));
    }
    return *running.interpreter;
}

const Trace* Traces::after(std::size_t client, const Trace* trace, Input input)
{
    std::string key;
    appendState(key, input);
    if (const auto known = trace->next.find(key); known != trace->next.end())
        return known->second;
    auto& interpreter = interpreterAt(client, trace);
    auto pause = interpreter.feed(input);
    const int calls = pause.kind == Pause::Kind::Returned ? 0 : trace->callsInFunction + 1;
    if (calls > maxCallsInFunction)
        throw ScriptError(m_script->name, pause.line,
                          Text::tr("the script has made %1 calls without returning. Is this an endless loop?")
                              .arg(maxCallsInFunction));
    auto variables = !m_keepsVariables ? std::vector<Variable>()
                     : calls > 0       ? interpreter.variables()
                                       : trace->variables;
    m_traces.push_back({trace, std::move(input), std::move(pause), std::move(variables),
                        static_cast<std::uint32_t>(m_traces.size()), calls});
    return m_running[client].at = trace->next[key] = &m_traces.back();
}

} // namespace lockscope::model
