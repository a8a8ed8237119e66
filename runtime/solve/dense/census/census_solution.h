#pragma once

#include <memory>

#include "runtime/solve/dense/census/numbering.h"

namespace pile::solve::dense {

// Whether Grundy values alone would not do.
inline bool NeedsDepths(const Demand& demand) { return !demand.grundy || demand.needs_scores(); }

// Null if the rules fault somewhere in the grid, the moves are too many, or they break the order
// that Grundy values need.
std::unique_ptr<Solution> TakeCensus(const Problem& problem, const Numbering& numbering);

}  // namespace pile::solve::dense
