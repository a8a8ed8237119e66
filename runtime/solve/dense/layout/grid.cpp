#include "runtime/solve/dense/layout/grid.h"

#include <utility>

#include "compiler/analysis/linear.h"
#include "compiler/ir/rewrite.h"
#include "runtime/solve/columns.h"

namespace pile::solve::dense {

using ir::Expr;
using ir::Op;

namespace {

// Turns the coordinates of the total's own heap into those of the total, or -1.
void AddOtherHeaps(const Total& total, const Axis& axis, exec::Batch positions,
                   std::vector<int64_t>& coordinates) {
  for (size_t i = 0; i < positions.count; ++i) {
    // A sum wraps round only if some heap is off its own axis.
    uint64_t others = 0;
    for (const int other : total.others) others += positions.columns[other][i];
    const auto moved = static_cast<int64_t>(coordinates[i] + others * axis.direction);
    coordinates[i] = total.heap.Holds(positions.columns[total.slot][i]) ? moved : -1;
  }
}

}  // namespace

int64_t Axis::CoordinateOf(int64_t value) const {
  const __int128_t coordinate = (__int128_t{value} - origin) * direction;
  return coordinate >= 0 && coordinate < extent ? static_cast<int64_t>(coordinate) : -1;
}

bool Total::IsPartOf(const analysis::SumBound& sum) const {
  return std::ranges::binary_search(sum.slots, slot) && std::ranges::includes(sum.slots, others);
}

Expr Total::WithOthers(ir::Module& module, Op op) const {
  Expr result = module.Slot(slot);
  for (const int other : others) result = module.Binary(op, result, module.Slot(other));
  return result;
}

double Grid::RowCount() const {
  double rows = 1;
  for (int i = 0; i < row_axes(); ++i) rows *= static_cast<double>(axes[i].size());
  return rows;
}

int64_t Grid::planes() const {
  int64_t planes = 1;
  for (int i = outer_axes(); i < row_axes(); ++i) planes *= axes[i].size();
  return planes;
}

analysis::Box Grid::Coordinates() const {
  analysis::Box coordinates;
  for (const Axis& axis : axes) coordinates.push_back({0, axis.extent - 1});
  return coordinates;
}

void Grid::RowsOf(std::span<const int64_t* const> coordinates, size_t count, int64_t* rows) const {
  std::vector<const int64_t*> columns(coordinates.begin(), coordinates.begin() + row_axes());
  std::vector<std::vector<int64_t>> sorted;
  for (const std::vector<int>& group : alike) {
    const size_t first = sorted.size();
    for (const int axis : group) {
      columns[axis] = sorted.emplace_back(columns[axis], columns[axis] + count).data();
      for (size_t next = sorted.size() - 1; next > first; --next) {
        for (size_t i = 0; i < count; ++i) {
          const int64_t a = sorted[next - 1][i];
          const int64_t b = sorted[next][i];
          sorted[next - 1][i] = a < b ? a : b;
          sorted[next][i] = a < b ? b : a;
        }
      }
    }
  }
  std::fill_n(rows, count, 0);
  for (int index = 0; index < row_axes(); ++index) {
    const Axis& axis = axes[index];
    const auto size = static_cast<uint64_t>(axis.size());
    const int64_t* const column = columns[index];
    const bool ranked = axis.is_ranked();
    for (size_t i = 0; i < count; ++i) {
      const uint64_t place = ranked ? axis.IndexOf(column[i]) : column[i];
      const uint64_t outside = -static_cast<uint64_t>(place >= size) | (rows[i] >> 63);
      rows[i] = static_cast<int64_t>((rows[i] * size + place) | outside);
    }
  }
}

void Grid::Locate(exec::Batch positions, int64_t* rows, int64_t* cells) const {
  Columns coordinates(axes.size(), positions.count);
  std::vector<bool> has_axis(box.size());
  for (size_t index = 0; index < axes.size(); ++index) {
    const Axis& axis = axes[index];
    has_axis[axis.slot] = true;
    // A difference that wraps round is far outside the axis, whose origin is of modest size.
    std::transform(positions.columns[axis.slot], positions.columns[axis.slot] + positions.count,
                   coordinates[index].begin(),
                   [origin = static_cast<uint64_t>(axis.origin),
                    direction = static_cast<uint64_t>(axis.direction)](int64_t value) {
                     return static_cast<int64_t>((value - origin) * direction);
                   });
    if (total && axis.slot == total->slot)
      AddOtherHeaps(*total, axis, positions, coordinates[index]);
  }
  RowsOf(coordinates.batch().columns, positions.count, rows);
  const Axis& along = inner();
  std::ranges::transform(coordinates[axes.size() - 1], cells,
                         [&](int64_t place) { return along.IndexOf(place); });
  for (size_t i = 0; i < positions.count; ++i) rows[i] |= cells[i] >> 63;
  for (size_t slot = 0; slot < box.size(); ++slot) {
    if (has_axis[slot]) continue;
    for (size_t i = 0; i < positions.count; ++i) {
      if (positions.columns[slot][i] != box[slot].low) rows[i] = -1;
    }
  }
  for (const auto& [slots, most] : sums) {
    for (size_t i = 0; i < positions.count; ++i) {
      __int128_t sum = 0;
      for (const int slot : slots) sum += positions.columns[slot][i];
      if (sum > most) rows[i] = -1;
    }
  }
}

Expr Grid::Translate(ir::Module& module, Expr expr) const {
  std::vector<Expr> slots;
  for (const analysis::Interval& side : box) slots.push_back(module.Const(side.low));
  for (int index = 0; index <= row_axes(); ++index) {
    const Axis& axis = axes[index];
    slots[axis.slot] = module.Binary(axis.direction > 0 ? Op::kAdd : Op::kSub,
                                     module.Const(axis.origin), module.Slot(index));
  }
  return analysis::Normalize(module, ir::AtPosition(module, expr, slots));
}

ir::Branch Grid::Translate(ir::Module& module, ir::Branch move) const {
  for (ir::Clause& clause : move.clauses) clause.expr = Translate(module, clause.expr);
  const std::vector<Expr> slots = std::exchange(move.outputs, {});
  for (const Axis& axis : axes) {
    const Expr moved = module.Binary(Op::kSub, slots[axis.slot], module.Const(axis.origin));
    move.outputs.push_back(
        Translate(module, module.Binary(Op::kMul, module.Const(axis.direction), moved)));
  }
  return move;
}

}  // namespace pile::solve::dense
