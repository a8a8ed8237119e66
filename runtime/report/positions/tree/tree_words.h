#pragma once

#include "runtime/report/positions/tree/game_tree.h"

namespace pile::report {

// The words that every form of a tree shares. Petya is to move at the root.

// "Position (5, 25): Vanya wins by his second move".
Text TreeTitle(const GameTree& tree);

Player MoverOfPly(int ply);
// For the moves that make this ply, from 1: "Petya's move 1", and "every move" or "by strategy".
Text PlyHeading(int ply);
Text PlySubheading(const GameTree& tree, int ply);

// How the game stands at a node whose children do not tell all: who has won, or the mark of a cut.
// Empty for any other node. A brief remark does not count the winner's moves.
Text NodeRemark(const GameTree::Node& node, bool brief = false);

// What the reader must know not to be misled: that the tree is cut, or may not be the fastest.
std::vector<Text> TreeCaveats(const GameTree& tree);

}  // namespace pile::report
