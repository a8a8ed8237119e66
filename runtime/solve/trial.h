#pragma once

#include <functional>
#include <memory>

#include "runtime/solve/engine.h"

namespace pile::solve {

// Answers from `hopeful` until that has taken `seconds` in all or has given up, and from then on
// from the solution that `sure` makes. No estimate tells whether a search from a few starts will
// meet a hundred positions or all of them, so the planner finds out by trying.
std::unique_ptr<Solution> TryFirst(exec::Budget& budget, std::unique_ptr<Solution> hopeful,
                                   double seconds, std::function<std::unique_ptr<Solution>()> sure);

}  // namespace pile::solve
