#include "runtime/report/positions/map/grid.h"

#include <algorithm>

#include "compiler/messages/positions.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

size_t DivideUp(size_t count, size_t by) { return (count + by - 1) / by; }

Axis Thinned(const Axis& axis, size_t step) {
  Axis thinned{axis.name};
  for (size_t i = 0; i < axis.ticks.size(); i += step) thinned.ticks.push_back(axis.ticks[i]);
  return thinned;
}

// The least of 1, 2, 5, 10, 20, 50, ... that is no less.
size_t RoundStep(size_t least) {
  for (size_t power = 1;; power *= 10) {
    for (const size_t step : {power, 2 * power, 5 * power}) {
      if (step >= least) return step;
    }
  }
}

}  // namespace

uint8_t ShadeAt(const LevelMap& map, size_t cell) {
  const std::optional<Value> value = map.At(cell);
  return value ? ShadeOf(*value) : BlankShade();
}

Grid Grid::Of(const LevelMap& map, size_t fold) {
  Grid grid;
  if (map.axes().size() == 1) {
    grid.rows = Thinned(map.axes()[0], fold);
    grid.columns = AxisOver(msg::kMapPlaceInRow, {0, static_cast<int64_t>(fold) - 1});
  } else {
    grid.rows = map.axes()[0];
    grid.columns = map.axes()[1];
  }
  grid.shades.resize(grid.height() * grid.width(), BlankShade());
  for (size_t cell = 0; cell < map.size(); ++cell) grid.shades[cell] = ShadeAt(map, cell);
  return grid;
}

Grid Grid::Shrunk(size_t most_rows, size_t most_columns) const {
  const size_t down = RoundStep(DivideUp(height(), most_rows));
  const size_t across = RoundStep(DivideUp(width(), most_columns));
  Grid shrunk{Thinned(rows, down), Thinned(columns, across), {}, down, across};
  shrunk.shades.resize(shrunk.height() * shrunk.width(), BlankShade());
  for (size_t row = 0; row < height(); ++row) {
    for (size_t column = 0; column < width(); ++column) {
      uint8_t& block = shrunk.shades[row / down * shrunk.width() + column / across];
      block = std::min(block, At(row, column));
    }
  }
  return shrunk;
}

Grid Grid::Part(size_t row, size_t column, size_t side) const {
  Grid part{{rows.name}, {columns.name}};
  for (size_t i = 0; i < side; ++i) {
    part.rows.ticks.push_back(rows.ticks[row + i]);
    part.columns.ticks.push_back(columns.ticks[column + i]);
    for (size_t j = 0; j < side; ++j) part.shades.push_back(At(row + i, column + j));
  }
  return part;
}

std::vector<uint8_t> Grid::ShadesUsed() const {
  std::vector<bool> used(Shades().size());
  for (const uint8_t shade : shades) used[shade] = true;
  std::vector<uint8_t> list;
  for (size_t shade = 0; shade < used.size(); ++shade) {
    if (used[shade]) list.push_back(shade);
  }
  return list;
}

Text MapTitle(const LevelMap& map) {
  const std::vector<Axis>& axes = map.axes();
  const Text title = axes.size() == 1 ? Text(msg::kMapTitleLine, axes[0].name)
                                      : Text(msg::kMapTitleGrid, axes[0].name, axes[1].name);
  return map.fixed.empty() ? title : Text::Join({title, map.fixed}, "; ");
}

Text ShadeNameOn(const LevelMap& map, uint8_t shade) {
  return map.up_to && shade == ShadeOf({}) ? msg::kShadeBeyond : ShadeName(shade);
}

std::vector<Text> MapCaveats(const LevelMap& map) {
  std::vector<Text> caveats;
  for (const Axis& axis : map.axes()) {
    if (axis.clipped) caveats.emplace_back(msg::kMapClipped, axis.name, axis.ticks.back());
  }
  for (size_t cell = 0; cell < map.size() && !map.up_to; ++cell) {
    const std::optional<Value> value = map.At(cell);
    if (!value || value->exact()) continue;
    caveats.emplace_back(msg::kMapLacksLevels);
    break;
  }
  return caveats;
}

Text BlockCaveat(const Grid& grid) {
  if (grid.block_rows * grid.block_columns == 1) return {};
  return {msg::kMapBlocks, grid.block_rows, grid.block_columns};
}

std::vector<size_t> LabelledTicks(const Axis& axis, size_t least_gap) {
  const std::vector<int64_t>& ticks = axis.ticks;
  const size_t step = RoundStep(least_gap);
  size_t first = 0;
  for (size_t i = 0; i < std::min(step, ticks.size()) && ticks.size() > step; ++i) {
    if (ticks[i] % static_cast<int64_t>(step) != 0) continue;
    first = i;
    break;
  }
  std::vector<size_t> labelled;
  for (size_t i = first; i < ticks.size(); i += step) labelled.push_back(i);
  return labelled;
}

}  // namespace pile::report
