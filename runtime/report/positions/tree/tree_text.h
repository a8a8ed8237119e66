#pragma once

#include <iosfwd>

#include "runtime/report/positions/tree/game_tree.h"
#include "runtime/report/style.h"

namespace pile::report {

// A node a line, with lines to show the branches.
void WriteOutline(std::ostream& out, const GameTree& tree, const Style& style);

// The exam's form: a column for each move and a row for each game, after a row of headings.
// A position that a game shares with the one above is left out.
std::vector<std::vector<Text>> ExamTable(const GameTree& tree, bool name_moves);

// The same between ruled lines. Moves are named if the terminal is wide enough.
void WriteExamTable(std::ostream& out, const GameTree& tree, const Style& style);

// Either form between the title, and the caveats and the legend.
void WriteTreePage(std::ostream& out, const GameTree& tree, const Style& style,
                   decltype(WriteOutline)& write_tree);

}  // namespace pile::report
