#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/analysis/interval.h"
#include "compiler/analysis/sum_bounds.h"
#include "compiler/ir/routine.h"
#include "runtime/exec/kernel.h"
#include "runtime/solve/dense/cells/run.h"

namespace pile::solve::dense {

// A slot as one side of a table. Its coordinate counts from 0 in the order of solving, so every
// engine runs upwards whichever way the heap goes. A cell's index is its coordinate or, on a
// ranked axis, the coordinate's place among those that can be reached.
struct Axis {
  int slot = 0;
  int64_t origin = 0;
  int direction = 1;
  int64_t extent = 1;
  std::vector<int64_t> ranked;  // ascending coordinates; empty if all are kept

  bool is_ranked() const { return !ranked.empty(); }
  int64_t size() const { return is_ranked() ? std::ssize(ranked) : extent; }
  int64_t CoordinateAt(int64_t index) const { return is_ranked() ? ranked[index] : index; }
  // -1 for a value off the axis.
  int64_t CoordinateOf(int64_t value) const;
  // The first index whose coordinate is at least this.
  int64_t FirstFrom(int64_t coordinate) const {
    if (!is_ranked()) return std::clamp<int64_t>(coordinate, 0, extent);
    return std::ranges::lower_bound(ranked, coordinate) - ranked.begin();
  }
  // -1 if there is no such cell.
  int64_t IndexOf(int64_t coordinate) const {
    if (!is_ranked()) return coordinate >= 0 && coordinate < extent ? coordinate : -1;
    const int64_t index = FirstFrom(coordinate);
    return index < size() && CoordinateAt(index) == coordinate ? index : -1;
  }
};

// A slot that holds the sum of its own heap and some others. The cells in which that heap would
// be out of its range are no positions, and are worth nothing.
struct Total {
  int slot = 0;
  std::vector<int> others;
  analysis::Interval heap;

  // From the slots of a position, and back from those of a table.
  ir::Expr OfHeaps(ir::Module& module) const { return WithOthers(module, ir::Op::kAdd); }
  ir::Expr Heap(ir::Module& module) const { return WithOthers(module, ir::Op::kSub); }
  bool IsPartOf(const analysis::SumBound& sum) const;

 private:
  ir::Expr WithOthers(ir::Module& module, ir::Op op) const;
};

// Numbers the positions of a box. The last axis runs along a row, and the others count the rows,
// the first one slowest. The rows that differ only in the last few of those are the planes of one
// group, and are solved together because small state may change either way.
//
//   | outer axes ... | plane axes ... | inner axis |
//   '---- group -----'
//   '-------------- row --------------'    cell
struct Grid {
  analysis::Box box;                     // by slot; a slot without an axis has one value
  std::vector<analysis::SumBound> sums;  // the cells past these are not solved
  std::optional<Total> total;
  std::vector<Axis> axes;
  int plane_axes = 0;
  // Sets of outer axes whose values may be reordered; only ascending rows are kept.
  std::vector<std::vector<int>> alike;

  const Axis& inner() const { return axes.back(); }
  int row_axes() const { return static_cast<int>(axes.size()) - 1; }
  int outer_axes() const { return row_axes() - plane_axes; }
  double RowCount() const;
  int64_t rows() const { return static_cast<int64_t>(RowCount()); }
  int64_t planes() const;
  bool is_ranked() const { return std::ranges::any_of(axes, &Axis::is_ranked); }
  analysis::Box Coordinates() const;

  // From columns of coordinates, one for each row axis; -1 where there is no such row.
  void RowsOf(std::span<const int64_t* const> coordinates, size_t count, int64_t* rows) const;
  // From positions; the row is -1 for one outside the grid.
  void Locate(exec::Batch positions, int64_t* rows, int64_t* cells) const;

  // The same expression or move with coordinates in place of slots.
  ir::Expr Translate(ir::Module& module, ir::Expr expr) const;
  ir::Branch Translate(ir::Module& module, ir::Branch move) const;
};

}  // namespace pile::solve::dense
