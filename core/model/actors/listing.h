#pragma once

#include "lockscope/model/setup.h"

/// The library's recipes as a few numbered lines, which the Learn page shows in the place of a script.
namespace lockscope::model {

QString listingOf(const Setup& setup);
/// The line that the machine has reached, from 1. It is 0 if it is at none.
int lineInListing(const Setup& setup, const locks::Machine& machine);

} // namespace lockscope::model
