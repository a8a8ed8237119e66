#pragma once

#include <optional>

#include "runtime/solve/dense/layout/terrain.h"

namespace pile::solve::dense {

// The same terrain with the total of the heaps in place of the first. Where stones pass both ways
// no heap gives the moves an order, but the total may. Nothing if fewer than two heaps vary.
std::optional<Terrain> WithTotal(const Problem& problem, Terrain terrain);

}  // namespace pile::solve::dense
