#pragma once

#include <optional>

#include "runtime/solve/dense/census/numbering.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// The outcome of every cell, by looking at the moves of the undecided ones round after round until
// none changes. It keeps no moves, and most games settle in a few rounds. Nothing if this one does
// not. Throws a Fault of the rules.
std::optional<SolvedTable> SettleInRounds(const Problem& problem, const Numbering& numbering);

}  // namespace pile::solve::dense
