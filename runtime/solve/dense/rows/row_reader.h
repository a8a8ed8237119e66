#pragma once

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/rows/piece.h"
#include "runtime/solve/dense/rows/row_mask.h"

namespace pile::solve::dense {

// Reads a blueprint for a batch of rows: their open cells, regions and pieces. Rows are named by
// their place in the batch. For one thread.
class RowReader {
 public:
  // Regions that make no difference to `cells` are left out.
  RowReader(const Problem& problem, const Blueprint& print, const Cells& cells);

  // Keeps those groups of `rows` that have open cells, and returns how many rows that is.
  size_t Load(Columns& rows);

  int64_t Number(size_t row) const { return numbers_[row]; }
  Run Open(size_t row) const { return open_cells_[row]; }
  std::vector<int64_t> Coordinates(size_t row) const { return values_.Inputs(row); }
  const RowValues& values() const { return values_; }
  RowMask& Guard(int move) { return moves_[move].guard; }

  // Appends the pieces of every move but the rays and the opaque.
  void AddPieces(size_t row, int plane, std::vector<Piece>& pieces);

  // Raise `scores` to the floors, and `worths` to the worth of each stored ending. The second
  // says whether there was any.
  void RaiseToFloors(size_t row, Run tile, uint64_t* scores, MaskPool& pool);
  bool RaiseToEndings(size_t row, Run tile, uint64_t* worths, MaskPool& pool);
  Run EndingsHull(size_t row) const;

  struct Fill {
    uint32_t code;
    RowMask cells;
  };

 private:
  struct Move {
    RowMask guard;
    Piece piece;                         // but for what differs from row to row
    std::vector<int> target;             // columns; empty unless it gives one piece
    std::vector<int64_t> target_rows;    // for the batch
    std::unique_ptr<exec::Kernel> loop;  // gives the target, then the first and last cell
  };

  void AddMove(const RowMove& move);
  void AddLoopPieces(size_t row, Piece piece, exec::Kernel& loop, std::vector<Piece>& pieces);
  bool Raise(std::vector<Fill>& fills, size_t row, Run tile, uint64_t* data, MaskPool& pool) const;

  const Grid& grid_;
  Cells cells_;
  exec::Budget& budget_;
  RowValues open_values_;
  RowMask open_;
  RowValues values_;
  std::vector<Fill> floors_;
  std::vector<Fill> endings_;
  std::vector<Move> moves_;
  Columns kept_;
  std::vector<int64_t> numbers_;
  std::vector<Run> open_cells_;
};

}  // namespace pile::solve::dense
