#pragma once

#include "lockscope/model/actor.h"
#include "lockscope/model/setup.h"

namespace lockscope::model {

/// A client that runs the library's state machines, one for each acquire.
class MachineActor final : public Actor {
public:
    /// The setup must outlive the actor.
    MachineActor(const Setup& setup, std::size_t client) : m_setup(&setup), m_client(client) {}

    [[nodiscard]] std::shared_ptr<Actor> clone() const override { return std::make_shared<MachineActor>(*this); }
    void acquire(bool triesOnly) override;
    void release() override;
    void giveUp() override;
    void receive(const Message& message) override;
    void reconnect(Server& server) override;
    void learnOfExpiry() override { stepAll({locks::Event::Kind::Expired}); }

    [[nodiscard]] bool reactsTo(Move::Kind) const override { return true; }
    /// The library removes the watches of an attempt that has ended.
    [[nodiscard]] bool wantsEvents() const override { return isBusy(); }
    [[nodiscard]] bool uses(std::string_view node) const override;
    [[nodiscard]] const Znode* nodeIn(const Server& server) const override;
    [[nodiscard]] int line() const override;
    [[nodiscard]] std::vector<script::Variable> variables() const override;
    void appendState(std::string& key) const override;

private:
    struct Run {
        std::shared_ptr<const locks::Attempt> attempt;
        locks::Machine machine;
        int depth = 1; ///< Acquires of a re-entrant lock that still await their release.
    };

    [[nodiscard]] std::optional<std::size_t> newestIn(locks::Phase phase) const;
    /// The machine that it waits for or else holds with, or its newest. It must have acquired.
    [[nodiscard]] const locks::Machine& current() const;
    void step(std::size_t run, const locks::Event& event);
    void stepAll(const locks::Event& event);
    void summarise();

    const Setup* m_setup;
    std::size_t m_client;
    std::vector<Run> m_runs;
    std::vector<std::pair<std::size_t, Watch>> m_watches; ///< By run, as far as the client knows of them.
};

} // namespace lockscope::model
