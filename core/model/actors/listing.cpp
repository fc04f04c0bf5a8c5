#include "lockscope/model/actors/listing.h"

#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Step;

struct Line {
    std::vector<Step> steps;
    QString text;
    bool ofLease = false;
};

std::vector<Line> queueLines(const Setup& setup)
{
    const bool readers = hasReaders(setup.recipe);
    return {
        {{Step::Create, Step::MakeParent}, Text::tr("Create a numbered ephemeral node")},
        {{Step::List},
         setup.flaw == Flaw::SortByName ? Text::tr("List the children, sorted by name")
                                        : Text::tr("List the children, sorted by number")},
        {{}, readers ? Text::tr("No earlier node conflicts? Go to 6") : Text::tr("First in line? Go to 6")},
        {{Step::Watch},
         readers ? Text::tr("Watch the nearest that conflicts") : Text::tr("Watch the node just ahead")},
        {{Step::Wait},
         setup.flaw == Flaw::NoRecheck ? Text::tr("When it goes, go to 6") : Text::tr("When it goes, go to 2")},
        {{Step::Hold}, Text::tr("Inside: work, watching its own node")},
        {{Step::Delete}, Text::tr("Delete the node")},
        {{Step::Recover},
         setup.flaw == Flaw::BlindRetry ? Text::tr("Reply lost? Go to 1")
                                        : Text::tr("Reply lost? Find the node by its id")},
    };
}

std::vector<Line> linesOf(const Setup& setup)
{
    if (setup.recipe == Recipe::Exclusive)
        return {{{Step::Create, Step::MakeParent}, Text::tr("Create the node “lock”")},
                {{}, Text::tr("Created? Go to 5")},
                {{Step::Watch}, Text::tr("Watch the parent's children")},
                {{Step::Wait}, Text::tr("When they change, go to 1")},
                {{Step::Hold}, Text::tr("Inside: work, watching its own node")},
                {{Step::Delete}, Text::tr("Delete the node if it is still ours")},
                {{Step::Recover}, Text::tr("Reply lost? Read whose the node is")}};
    if (canHaveFlaw(setup.recipe))
        return queueLines(setup);
    return {{{Step::Create, Step::MakeParent, Step::List, Step::Watch, Step::Wait, Step::Recover, Step::Delete},
             Text::tr("Queue for the gate, a mutex")},
            {{Step::Create, Step::MakeParent, Step::Recover}, Text::tr("Create a lease node"), true},
            {{Step::List}, Text::tr("List the leases. Within the limit? Go to 5"), true},
            {{Step::Wait}, Text::tr("When they change, go to 3"), true},
            {{Step::Hold}, Text::tr("Leave the gate. Inside: do the work"), true},
            {{Step::Delete}, Text::tr("Delete the lease"), true}};
}

} // namespace

QString listingOf(const Setup& setup)
{
    QStringList lines;
    for (const auto& line : linesOf(setup))
        lines << line.text;
    return lines.join('\n');
}

int lineInListing(const Setup& setup, const locks::Machine& machine)
{
    const bool isAtLease = machine.lease() && machine.lease()->phase != locks::Phase::Idle;
    const auto step = isAtLease ? machine.lease()->step : machine.status().step;
    int number = 1;
    for (const auto& line : linesOf(setup)) {
        if (line.ofLease == isAtLease && std::ranges::count(line.steps, step) > 0)
            return number;
        ++number;
    }
    return 0;
}

} // namespace lockscope::model
