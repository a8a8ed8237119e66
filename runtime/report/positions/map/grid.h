#pragma once

#include <cstdint>
#include <vector>

#include "runtime/report/positions/map/level_map.h"

namespace pile::report {

// A map as a rectangle of shades of the palette, for a picture or a terminal.
struct Grid {
  // A map with one axis is folded into rows of `fold` cells.
  static Grid Of(const LevelMap& map, size_t fold);

  size_t height() const { return rows.ticks.size(); }
  size_t width() const { return columns.ticks.size(); }
  uint8_t At(size_t row, size_t column) const { return shades[row * width() + column]; }

  // No larger than that: a cell then stands for a block. Lost positions are the rare ones that a
  // player looks for, so a block takes the shade of a lost one if it holds any.
  Grid Shrunk(size_t most_rows, size_t most_columns) const;
  // A square from this cell on, which lies inside the grid.
  Grid Part(size_t row, size_t column, size_t side) const;
  std::vector<uint8_t> ShadesUsed() const;

  Axis rows;
  Axis columns;
  std::vector<uint8_t> shades;
  size_t block_rows = 1;
  size_t block_columns = 1;
};

uint8_t ShadeAt(const LevelMap& map, size_t cell);

// "Levels by heap 1 and heap 2".
Text MapTitle(const LevelMap& map);
// A shade's name in the legend of this map.
Text ShadeNameOn(const LevelMap& map, uint8_t shade);
// What the reader must know not to be misled.
std::vector<Text> MapCaveats(const LevelMap& map);
// Empty unless the grid has been shrunk.
Text BlockCaveat(const Grid& grid);

// Which ticks of an axis to label, by index: round values at least `least_gap` ticks apart.
std::vector<size_t> LabelledTicks(const Axis& axis, size_t least_gap);

}  // namespace pile::report
