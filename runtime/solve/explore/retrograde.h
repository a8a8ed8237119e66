#pragma once

#include "runtime/solve/explore/region.h"

namespace pile::solve::explore {

// Narrows the bounds of a region's nodes as far as the bounds of those around it allow. Cycles
// inside it that neither player gains by leaving come out as draws; a way out into the unknown
// counts as a loss for `low` and as a win for `high`. Takes time in proportion to its moves.
void Retrograde(Graph& graph, const Region& region);

}  // namespace pile::solve::explore
