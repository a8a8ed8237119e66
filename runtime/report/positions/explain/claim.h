#pragma once

#include <string_view>

#include "runtime/report/positions/explain/narrator.h"

namespace pile::report {

// `W2`, `L1`, `won`, `lost`, `drawn`, or a winner: `first`, `second`, `draw`. Throws for any other.
Value ParseClaim(std::string_view text);

// Confirms what is claimed of a start by its strategy, or shows the moves that refute it. A claim
// with a level needs no deeper search than that level. Returns whether it holds.
bool CheckClaim(Narrator& narrator, const Position& start, Value claim);

}  // namespace pile::report
