#include "runtime/query/proof/cells.h"

#include <algorithm>
#include <queue>

#include "runtime/query/progressions.h"

namespace pile::query::proof {
namespace {

Number ValueAt(const Axis& axis, const Term& bound, const Point& outer) {
  return axis.offset + axis.step * bound.At(outer);
}

// Gives each axis that `point` lacks its least value.
void Complete(const Cell& cell, Point& point) {
  while (point.size() < cell.size()) {
    const Axis& axis = cell[point.size()];
    point.push_back(ValueAt(axis, *axis.low, point));
  }
}

// Returns false after the last point.
bool Advance(const Cell& cell, Point& point) {
  for (; !point.empty(); point.pop_back()) {
    const Axis& axis = cell[point.size() - 1];
    if (point.back() == ValueAt(axis, *axis.high, point)) continue;
    point.back() = point.back() + axis.step;
    Complete(cell, point);
    return true;
  }
  return false;
}

}  // namespace

bool IsFinite(const Cell& cell) {
  return std::ranges::all_of(cell, [](const Axis& axis) { return axis.low && axis.high; });
}

std::optional<Point> FirstPoint(const Cell& cell) {
  if (std::ranges::any_of(cell, [](const Axis& axis) { return !axis.low; })) return std::nullopt;
  Point point;
  Complete(cell, point);
  return point;
}

void EachPoint(std::span<const Cell> cells,
               const std::function<void(size_t, const Point&)>& visit) {
  std::vector<Point> next;
  const auto later = [&](size_t a, size_t b) { return next[a] > next[b]; };
  std::priority_queue<size_t, std::vector<size_t>, decltype(later)> queue(later);
  for (const Cell& cell : cells) {
    next.push_back(*FirstPoint(cell));
    queue.push(next.size() - 1);
  }
  while (!queue.empty()) {
    const size_t index = queue.top();
    queue.pop();
    visit(index, next[index]);
    if (Advance(cells[index], next[index])) queue.push(index);
  }
}

Qualifying ValuesOf(std::span<const Cell> cells) {
  Qualifying found;
  for (const Cell& cell : cells) {
    const Axis& axis = cell.front();
    const std::optional<int64_t> first = ValueAt(axis, *axis.low, {}).AsInt64();
    const std::optional<int64_t> last =
        axis.high ? ValueAt(axis, *axis.high, {}).AsInt64() : std::nullopt;
    const std::optional<int64_t> step = axis.step.AsInt64();
    if (first && step && (last || !axis.high)) {
      found.values.push_back({*first, last, *step});
    } else {
      found.complete = false;
    }
  }
  found.values = Simplify(found.values);
  return found;
}

}  // namespace pile::query::proof
