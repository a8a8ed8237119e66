#pragma once

#include <iosfwd>

#include "runtime/report/positions/map/level_map.h"
#include "runtime/report/style.h"

namespace pile::report {

// One axis: the ranges of each level and a number line. Two: a grid that fits the terminal.
// The legend of the level names is left to the caller.
void WriteMap(std::ostream& out, const LevelMap& map, const Style& style);

// One axis: a row for each value. Two: a matrix with the axes in its first row and column.
void WriteCsv(std::ostream& out, const LevelMap& map, Language language);

void WriteSvg(std::ostream& out, const LevelMap& map, Language language);

}  // namespace pile::report
