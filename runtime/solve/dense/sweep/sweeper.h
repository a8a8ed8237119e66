#pragma once

#include <set>
#include <string>

#include "runtime/solve/dense/sweep/lines.h"
#include "runtime/solve/dense/sweep/shift_set.h"
#include "runtime/solve/dense/sweep/tile_settler.h"

namespace pile::solve::dense {

// One worker of a sweep. It solves its groups in order, a tile at a time: the floors, then the
// options in earlier groups, then those in the group itself. Throws OutOfOrder or LevelOverflow.
class Sweeper {
 public:
  struct Share {
    int worker = 0;
    int workers = 1;
    int64_t tile_cells = 0;
    int64_t first_slab = 0;  // of all the workers
  };

  // `won` may be null; see SweepOnce.
  Sweeper(const Problem& problem, const Blueprint& print, Table& table, const Table* won,
          Frontier& frontier, Share share);

  void SweepAll();
  // The techniques that it really used.
  void Record(const Tuning& tuning) const;

 private:
  struct Ray {
    int move;
    Lines lines;
    std::vector<Lines::Crossing> crossings;  // by plane
  };

  void SolveGroup(size_t first_in_batch);
  void CollectMoves();
  bool HasOneLostCell() const;
  int64_t WonPrefix();
  void FindLostCell(Run span);
  void SolveRows(Run span);
  void SolveTiles(Run span, ShiftSet* shifts);
  void GatherEarlierOptions();
  void ClipOwnPieces();
  void CheckLevels();
  void AddToLines();
  void Tick(int64_t cells);

  const Problem& problem_;
  const Blueprint& print_;
  Table& table_;
  const Table* won_;
  const Cells cells_;
  const BitLoops bit_loops_ = BitLoops::ForHost();
  const ScoreLoops score_loops_ = ScoreLoops::ForHost(cells_.width);
  const Share share_;
  Frontier& frontier_;
  Frontier::View view_;
  RowReader reader_;
  MaskPool pool_;
  Scratch spare_;
  std::vector<Scratch> best_;    // by plane
  std::vector<Scratch> preset_;  // by plane
  TileSettler settler_;
  std::optional<OpaqueMoves> opaque_;
  std::vector<Ray> rays_;
  std::vector<int> in_row_ray_moves_;

  Group group_;
  std::vector<Piece> earlier_;  // pieces that lead to earlier groups
  std::vector<Piece> own_;      // the others
  std::vector<Piece> in_tile_;
  std::vector<RayInRow> in_row_rays_;
  int64_t work_since_tick_ = 0;
  std::set<std::string> used_;
};

}  // namespace pile::solve::dense
