#include "lockscope/model/search/random_search.h"

#include "lockscope/model/search/scheduler.h"

#include <cmath>
#include <random>

namespace lockscope::model {
namespace {

// A schedule file has room for no more.
constexpr std::size_t maxWalkMoves = 1900;
constexpr int digitsToGain = 9;

/// One schedule, up to its worst failure.
Exploration walk(const Setup& setup, const Bounds& bounds, std::mt19937& random)
{
    // With equal speeds, a client would hardly ever stand still while another has a whole turn.
    std::array<unsigned, Setup::maxClients> speeds{};
    const auto drawSpeeds = [&] { std::ranges::generate(speeds, [&] { return 1U << random() % 7; }); };
    const auto faultsFrom = random() % (30U * static_cast<unsigned>(setup.clients));

    const Scheduler scheduler(setup, bounds);
    State state{World(setup), bounds.faults, scheduler.exposures().front()};
    Exploration worst{.setup = setup, .isShortest = false};
    std::vector<Move> moves;
    try {
        while (!worst.isFinal() && moves.size() < maxWalkMoves) {
            if (worst.states++ % 20 == 0)
                drawSpeeds();
            std::vector<Choice> lots;
            for (const auto& choice : scheduler.choicesIn(state))
                if (!choice.isFault || moves.size() >= faultsFrom)
                    lots.insert(lots.end(), choice.isFault ? 1 : speeds[choice.move.client], choice);
            if (lots.empty())
                break;
            scheduler.advance(state, lots[random() % lots.size()], &moves);
            const auto breaches = findBreaches(state.world, bounds.demands);
            if (!breaches.empty() && worst.isMilderThan(breaches.front())) {
                worst.breach = breaches.front();
                worst.counterexample = moves;
            }
        }
    } catch (const script::ScriptError& error) {
        if (const Breach breach{Property::NoError, {}}; worst.isMilderThan(breach)) {
            worst.breach = breach;
            worst.error = error;
            worst.counterexample = moves;
        }
    }
    return worst;
}

} // namespace

Exploration searchAtRandom(Setup setup, Bounds bounds, const std::stop_token& stop)
{
    bounds = bounds.with(setup);
    setup.keepsVariables = false;
    // The same script must get the same verdict each time.
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    Exploration worst;
    for (int round = 0; round < randomSchedules && !stop.stop_requested() && !worst.isFinal() && !worst.error;
         ++round) {
        // The small schedules come first, so that a failure is shown by one that is easy to follow.
        setup.clients = 3 + round * (Setup::maxClients - 2) / randomSchedules;
        bounds.turns = 1 + round / digitsToGain % 3;
        const auto newDigitAt = static_cast<int>(std::pow(10, 1 + round % digitsToGain));
        setup.firstSequence = newDigitAt - 1 - static_cast<int>(random() % 3);
        auto found = walk(setup, bounds, random);
        if (found.breach && worst.isMilderThan(*found.breach))
            worst = std::move(found);
    }
    worst.setup.keepsVariables = true;
    return worst;
}

} // namespace lockscope::model
