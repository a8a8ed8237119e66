#pragma once

#include <iosfwd>

#include "runtime/report/positions/tree/game_tree.h"

namespace pile::report {

// For Graphviz.
void WriteDot(std::ostream& out, const GameTree& tree, Language language);

// A finished picture, left to right, with a column for each move.
void WriteSvg(std::ostream& out, const GameTree& tree, Language language);

}  // namespace pile::report
