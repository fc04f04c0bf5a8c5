#pragma once

#include "lockscope/model/actors/trace.h"
#include "lockscope/model/setup.h"

namespace lockscope::model {

/// A client that runs a written recipe. Its copies share their traces, and so they belong to one thread.
class ScriptActor final : public Actor {
public:
    /// The setup must outlive the actor.
    ScriptActor(const Setup& setup, std::size_t client);

    [[nodiscard]] std::shared_ptr<Actor> clone() const override { return std::make_shared<ScriptActor>(*this); }
    void acquire(bool triesOnly) override;
    void release() override;
    void giveUp() override;
    void receive(const Message& message) override;
    void reconnect(Server& server) override;
    void learnOfExpiry() override;

    [[nodiscard]] bool reactsTo(Move::Kind kind) const override;
    void adjustReply(Message& message, const Server& server) const override;
    [[nodiscard]] bool uses(std::string_view) const override { return isBusy(); }
    [[nodiscard]] const Znode* nodeIn(const Server& server) const override { return server.newestNodeOf(session); }
    [[nodiscard]] int line() const override { return task == Task::None ? 0 : m_trace->pause.line; }
    [[nodiscard]] std::vector<script::Variable> variables() const override { return m_trace->variables; }
    [[nodiscard]] int callsSoFar() const override { return m_trace->callsInFunction; }
    void appendState(std::string& key) const override;

private:
    void feed(script::Input input);

    const Setup* m_setup;
    std::shared_ptr<Traces> m_traces;
    const Trace* m_trace;
    std::vector<zk::WatchEvent> m_keptEvents; ///< They came while the script was not waiting.
    bool m_hasGivenUp = false;
};

} // namespace lockscope::model
