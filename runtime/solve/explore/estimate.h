#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve::explore {

// A rough guess at how long Explore would take; always finite.
double EstimateSeconds(const Problem& problem);

}  // namespace pile::solve::explore
