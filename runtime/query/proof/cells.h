#pragma once

#include <functional>
#include <span>
#include <vector>

#include "runtime/query/answer.h"
#include "runtime/query/proof/region.h"

// The points of finished cells.
namespace pile::query::proof {

// A value for each axis. Points are ordered as nested loops would meet them.
using Point = std::vector<Number>;

bool IsFinite(const Cell& cell);

// Nothing if some axis has no lower bound.
std::optional<Point> FirstPoint(const Cell& cell);

// Visits the points of all these finite cells in order, each with the index of its cell.
void EachPoint(std::span<const Cell> cells, const std::function<void(size_t, const Point&)>& visit);

// For cells of one axis. Values that do not fit 64 bits are left out, and then the result is not
// complete.
Qualifying ValuesOf(std::span<const Cell> cells);

}  // namespace pile::query::proof
