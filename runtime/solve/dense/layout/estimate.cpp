#include "runtime/solve/dense/layout/estimate.h"

#include <random>

#include "compiler/analysis/unroll.h"
#include "runtime/solve/dense/cells/table.h"
#include "runtime/solve/dense/rows/row_mask.h"

namespace pile::solve::dense {
namespace {

using analysis::RowSet;
using Shape = analysis::MoveMap::Shape;

constexpr size_t kSampledRows = 1024;

// In nanoseconds. They only have to rank the plans.
constexpr double kPerRow = 15;
constexpr double kPerPiece = 15;
constexpr double kPerBitOfPass = 0.003;
constexpr double kPerKernelCell = 2;
constexpr double kPerExpandedMove = 6;
constexpr double kPerCellOneByOne = 5;
constexpr double kPassesPerLookup = 8;
constexpr double kPassesToSettle = 16;

struct Occupancy {
  double rows = 0;  // with open cells
  double cells = 0;
};

Occupancy SampleOpenRows(const Problem& problem, const Blueprint& print) {
  const Grid& grid = print.grid;
  std::mt19937_64 random;
  Columns rows(grid.axes.size(), grid.row_axes() == 0 ? 1 : kSampledRows);
  for (int index = 0; index < grid.row_axes(); ++index) {
    const Axis& axis = grid.axes[index];
    for (int64_t& value : rows[index]) value = axis.CoordinateAt(random() % axis.size());
  }
  RowValues values(problem.module, problem.context, grid.Coordinates());
  const RowMask open({.hull = print.open.hull}, values, grid.inner());
  values.Compile();
  values.Evaluate(rows);
  double weight = grid.RowCount() / static_cast<double>(rows.count());
  for (const std::vector<int>& group : grid.alike) {
    for (size_t i = 2; i <= group.size(); ++i) weight /= static_cast<double>(i);
  }
  Occupancy found;
  for (size_t i = 0; i < rows.count(); ++i) {
    if (open.Hull(i).empty()) continue;
    found.rows += weight;
    found.cells += weight * static_cast<double>(open.Hull(i).WholeWords().size());
  }
  return found;
}

double MaskCost(const RowSet& set) {
  if (set.kind == RowSet::Kind::kOpaque) return kPerKernelCell;
  double cost = set.is_span() ? 0 : 3 * kPerBitOfPass;
  for (const RowSet& part : set.parts) cost += MaskCost(part);
  return cost;
}

bool IsUnitRayInRow(const RowMove& move) {
  return move.shape == Shape::kRay && move.step.back() == -1 &&
         std::ranges::count(move.step, 0) + 1 == std::ssize(move.step);
}

}  // namespace

Estimate EstimateSweep(const Problem& problem, const Blueprint& print, int width) {
  const Occupancy open = SampleOpenRows(problem, print);
  const double pass = kPerBitOfPass * width;
  double pieces_in_row = 0;
  double per_cell = kPassesToSettle * pass;
  for (const auto* regions : {&print.floors, &print.endings}) {
    for (const Region& region : *regions) per_cell += pass + MaskCost(region.cells);
  }
  bool one_lost_cell = false;
  for (const RowMove& move : print.moves) {
    if (move.shape == Shape::kOpaque) {
      per_cell += analysis::HasLoops(move.branch.clauses) ? kPerExpandedMove * (1 + move.count)
                                                          : kPerKernelCell;
      continue;
    }
    const double pieces = move.loops.empty() ? 1 : 1 + move.count;
    pieces_in_row += pieces;
    per_cell += MaskCost(move.guard) + pass * pieces * (move.lookup ? kPassesPerLookup : 1);
    if (IsUnitRayInRow(move)) one_lost_cell = width == 1;
    if (IsUnitRayInRow(move) && width > 1) per_cell += kPerCellOneByOne;
  }
  const Grid& grid = print.grid;
  const double stored = (one_lost_cell ? open.rows * kWord : open.cells) + open.rows * kWord;
  return {.pieces = open.rows * pieces_in_row,
          .bytes = stored * width / 8 + grid.RowCount() * Table::kBytesPerRow,
          .seconds =
              1e-9 * (grid.RowCount() * kPerRow +
                      open.rows * (kPerRow + kPerPiece * pieces_in_row) + open.cells * per_cell)};
}

}  // namespace pile::solve::dense
