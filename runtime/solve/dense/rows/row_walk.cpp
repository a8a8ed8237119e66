#include "runtime/solve/dense/rows/row_walk.h"

namespace pile::solve::dense {
namespace {

// Every number that describes a row gets a column, so batches are kept small for the cache.
constexpr int64_t kRowsInBatch = 512;

}  // namespace

RowWalk::RowWalk(const Grid& grid, int64_t first_slab, int stride)
    : grid_(grid), stride_(stride), not_below_(grid.row_axes(), -1), index_(grid.row_axes()) {
  for (const std::vector<int>& group : grid.alike) {
    for (size_t i = 1; i < group.size(); ++i) not_below_[group[i]] = group[i - 1];
  }
  for (int axis = 0; axis < grid.row_axes(); ++axis) {
    index_[axis] = axis == 0 ? first_slab : not_below_[axis] < 0 ? 0 : index_[not_below_[axis]];
  }
  done_ = first_slab >= grid.axes[0].size();
}

bool RowWalk::Next(Columns& rows) {
  const auto most = static_cast<size_t>(kRowsInBatch / grid_.planes() * grid_.planes());
  rows.Resize(most);
  size_t count = 0;
  for (; count < most && !done_; ++count, Advance()) {
    for (size_t axis = 0; axis < index_.size(); ++axis) {
      rows[axis][count] = grid_.axes[axis].CoordinateAt(index_[axis]);
    }
  }
  rows.Resize(count);
  return count > 0;
}

void RowWalk::Advance() {
  int axis = static_cast<int>(index_.size()) - 1;
  while (axis >= 0 && (index_[axis] += axis == 0 ? stride_ : 1) >= grid_.axes[axis].size()) --axis;
  done_ = axis < 0;
  while (!done_ && ++axis < std::ssize(index_)) {
    index_[axis] = not_below_[axis] < 0 ? 0 : index_[not_below_[axis]];
  }
}

}  // namespace pile::solve::dense
