#include "lockscope/model/search/check.h"

#include "lockscope/base/text.h"
#include "lockscope/model/history.h"
#include "lockscope/model/search/random_search.h"

namespace lockscope::model {
namespace {

constexpr int justBelowNewDigit = 8;
constexpr std::size_t maxStatesOfSecondTurns = 150'000;

/// An error that needs no schedule is a mistake in the text, and gets no replay.
void runAlone(Setup setup)
{
    setup.clients = 1;
    History history(std::move(setup));
    for (const auto kind : {Move::Kind::Acquire, Move::Kind::Release})
        history.playAndSettle({kind});
}

void keepWorse(Exploration& kept, Exploration found)
{
    const auto states = kept.states + found.states;
    if (found.breach && kept.isMilderThan(*found.breach))
        kept = std::move(found);
    kept.states = states;
}

} // namespace

Exploration check(Setup setup, const Bounds& bounds, const std::stop_token& stop, const SearchProgress& onProgress)
{
    if (setup.script)
        runAlone(setup);
    if (bounds.turns > 1)
        setup.firstSequence = justBelowNewDigit;
    auto result = explore(setup, bounds, stop, onProgress);
    if (!setup.script || result.isFinal() || (!result.exhausted && !result.breach))
        return result;

    QStringList sentences{result.proof};
    if (bounds.turns == 1) {
        auto twice = bounds;
        twice.turns = 2;
        twice.maxStates = maxStatesOfSecondTurns;
        setup.clients = std::min(setup.clients, 2);
        setup.firstSequence = justBelowNewDigit;
        const auto second = explore(setup, twice, stop, [&](std::size_t states) {
            if (onProgress)
                onProgress(result.states + states);
        });
        sentences << (second.exhausted ? Text::tr("It also holds for two clients with two turns each, while the "
                                                  "sequence numbers gain a digit.")
                                       : Text::tr("Second turns were searched only in part."));
        keepWorse(result, second);
    }
    if (!result.isFinal())
        keepWorse(result, searchAtRandom(setup, bounds, stop));
    sentences
        << Text::tr(
               "%1 random schedules with up to %2 clients, three turns and longer numbers found nothing either.")
               .arg(randomSchedules)
               .arg(Setup::maxClients);
    result.exhausted = !result.breach && !stop.stop_requested();
    result.proof = result.exhausted ? sentences.join(' ') : QString();
    return result;
}

} // namespace lockscope::model
