#pragma once

#include "runtime/solve/dense/propagate/links.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Retrograde analysis on bits. A cell is won once an option is lost, and lost once no option is
// lost or undecided; each change marks the words that can move there, and what stays undecided
// when no mark is left is drawn. The blueprint stores its endings and has no rays or opaque moves.
SolvedTable Propagate(const Problem& problem, Blueprint print);

}  // namespace pile::solve::dense
