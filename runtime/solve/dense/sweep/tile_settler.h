#pragma once

#include <optional>

#include "runtime/solve/dense/sweep/near_bits.h"
#include "runtime/solve/dense/sweep/near_scores.h"
#include "runtime/solve/dense/sweep/opaque_moves.h"

namespace pile::solve::dense {

// "Any number of `distance` cells back", within a row.
struct RayInRow {
  int plane;
  int64_t distance;
  Run cells;
  Mask mask;
  std::vector<uint32_t> best;  // so far, by cell % distance
};

// Turns a tile's best options into stored cells, when some options lie in the group itself. A
// piece that reaches back past a block is pulled for all of it at once; for the others the block
// is halved, until only near moves are left.
class TileSettler {
 public:
  TileSettler(const Cells& cells, int64_t tile_cells, MaskPool& pool);

  // `pieces` lead into the group, have their masks, and are in the order of their planes. The
  // vector is used as a stack.
  void Settle(Group& group, std::vector<Piece>& pieces, const OpaqueMoves* opaque,
              std::span<RayInRow> rays);

  bool settled_near() const { return settled_near_; }

 private:
  void SettleBlock(Group& group, Run block, std::vector<Piece>& stack, size_t begin, size_t end);
  // Whether the piece is done with for this block.
  bool PullIfFar(Group& group, Run block, const Piece& piece);
  void Pull(Group& group, Run run, const Piece& piece);
  void SettleShifts(Group& group, Run block, std::span<const Piece> shifts);
  // False if some piece might not lead to an earlier cell.
  bool SettleByRounds(Group& group, Run word, std::span<const Piece> pieces);
  bool IsWholeRay(const Group& group, Run block) const;
  void SettleUnderRay(Group& group, Run block);
  void CellByCell(Group& group, Run block, std::span<const Piece> pieces);

  Cells cells_;
  ScoreLoops scores_ = ScoreLoops::ForHost(cells_.width);
  MaskPool& pool_;
  Scratch spare_;
  std::vector<Piece> shifts_;
  std::vector<uint64_t> saved_;  // for each plane, a word of best options and one of stored cells
  NearBits near_bits_;
  std::optional<NearScores> near_scores_;
  const OpaqueMoves* opaque_ = nullptr;
  std::span<RayInRow> rays_;
  bool settled_near_ = false;
};

}  // namespace pile::solve::dense
