#pragma once

#include <array>
#include <vector>

#include "runtime/exec/buffer.h"
#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/rows/piece.h"
#include "runtime/solve/dense/sweep/group.h"

namespace pile::solve::dense {

// Thousands of unguarded moves back along one long row of bits, as in "take any square". Pulling
// costs a vector for each move and 256 cells; once lost cells are rarer than that, each of them
// pushes its wins forward instead.
class ShiftSet {
 public:
  // Takes out of `pieces`, which lead into their own row, those that go back at least a tile.
  ShiftSet(const Problem& problem, const Blueprint& print, const Plane& plane, int64_t tile_cells,
           std::vector<Piece>& pieces);

  // Tiles come in order: each is pulled, solved, and then pushed.
  void Pull(uint64_t* best, Run tile);
  void Push(Run tile);
  bool pushes() const { return !pushed_.empty(); }
  // Solves the tile like a sieve, if its other moves and the rarity of lost cells allow.
  bool TrySieve(const Group& group);

 private:
  void PullPart(uint64_t* best, Run part) const;

  const Problem& problem_;
  BitLoops loops_ = BitLoops::ForHost();
  Row row_;
  std::vector<int64_t> distances_;                  // ascending
  std::array<std::vector<int64_t>, 8> by_residue_;  // distance / 8, by distance % 8
  int64_t pulled_end_;                              // lost cells from here on are pushed
  int64_t solved_end_ = 0;
  double density_ = 1;                          // of lost cells in the tile before
  std::vector<exec::Buffer<uint64_t>> pushed_;  // by worker
  std::vector<int64_t> near_distances_;         // ascending; empty if other pieces are left too
  std::vector<int64_t> lost_;                   // the cells of the tile before
};

}  // namespace pile::solve::dense
