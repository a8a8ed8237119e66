#pragma once

#include <span>
#include <vector>

#include "runtime/solve/dense/cells/score_loops.h"
#include "runtime/solve/dense/rows/piece.h"
#include "runtime/solve/dense/sweep/group.h"

namespace pile::solve::dense {

// Settles scores whose options lie a few cells back in the same group. One cell after another
// cannot be vectorised, so it guesses them all and refines the guess until nothing changes. That
// takes as many passes as the longest chain of cells that really depend on each other, and where
// chains are long it goes cell by cell after all.
class NearScores {
 public:
  explicit NearScores(int width) : loops_(ScoreLoops::ForHost(width)) {}

  // The pieces are shifts by less than a word to earlier cells; all other options are in `best`.
  void Settle(Group& group, Run block, std::span<const Piece> pieces, MaskPool& pool);

 private:
  void CollectOptions(const Group& group, Run block, std::span<const Piece> pieces, MaskPool& pool);
  // Returns the cells that are still in doubt.
  Run Refine(Group& group, Run block);

  ScoreLoops loops_;
  std::vector<std::vector<NearOptions>> options_;  // by plane
  int patience_ = 0;
  int blocks_to_skip_ = 0;
};

}  // namespace pile::solve::dense
