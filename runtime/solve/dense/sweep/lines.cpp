#include "runtime/solve/dense/sweep/lines.h"

namespace pile::solve::dense {
namespace {

// How many steps stay inside the grid; from anywhere at all if `row` is empty.
int64_t StepsLeft(const Grid& grid, const std::vector<int64_t>& step,
                  const std::vector<int64_t>& row) {
  int64_t steps = INT64_MAX;
  for (int axis = 0; axis < grid.row_axes(); ++axis) {
    if (step[axis] == 0) continue;
    const int64_t last = grid.axes[axis].extent - 1;
    const int64_t room = row.empty() ? last : step[axis] < 0 ? row[axis] : last - row[axis];
    steps = std::min(steps, room / std::abs(step[axis]));
  }
  return steps;
}

}  // namespace

Lines::Lines(exec::Budget& budget, const Grid& grid, const Cells& cells, std::vector<int64_t> step)
    : grid_(grid), step_(std::move(step)), arena_(budget, cells.width) {
  const Run row = Run{0, grid.inner().size()}.WholeWords();
  span_ = row.Hull(row.Shifted(step_.back() * StepsLeft(grid, step_, {}))).WholeWords();
}

Lines::Crossing Lines::Through(const std::vector<int64_t>& row) {
  // A line is named by the cell at which it meets the edge of the grid.
  const int64_t steps = StepsLeft(grid_, step_, row);
  int64_t first_row = 0;
  for (int axis = 0; axis < grid_.row_axes(); ++axis) {
    first_row = first_row * grid_.axes[axis].extent + row[axis] + steps * step_[axis];
  }
  Line& line = by_first_row_[first_row];
  if (line.worths == nullptr) line.worths = arena_.Take(span_).data;
  return {&line, steps * step_.back()};
}

}  // namespace pile::solve::dense
