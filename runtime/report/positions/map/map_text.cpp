#include <algorithm>
#include <map>
#include <ostream>

#include "compiler/messages/positions.h"
#include "runtime/report/escape.h"
#include "runtime/report/number_ranges.h"
#include "runtime/report/positions/map/grid.h"
#include "runtime/report/positions/map/map_writers.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/terminal.h"

namespace pile::report {
namespace {

// What one is willing to scroll through. CSV has everything.
constexpr size_t kMostLevelLines = 24;
constexpr size_t kLongestRanges = 400;  // characters
constexpr size_t kLongestNumberLine = 400;
constexpr size_t kMostRows = 100;

std::string RightAligned(const std::string& text, size_t width) {
  return std::string(width - std::min(width, DisplayWidth(text)), ' ') + text;
}

size_t WidestTick(const Axis& axis) {
  return std::max(std::to_string(axis.ticks.front()).size(),
                  std::to_string(axis.ticks.back()).size());
}

std::string LevelAt(const LevelMap& map, size_t cell, const Style& style) {
  const std::optional<Value> value = cell < map.size() ? map.At(cell) : std::nullopt;
  if (!value) return "";
  return style.Say(value->drawn() ? "=" : LevelName(*value));
}

size_t WidestLevel(const LevelMap& map) {
  int64_t deepest = 0;
  for (size_t cell = 0; cell < map.size(); ++cell) {
    deepest = std::max(deepest, map.At(cell).value_or(Value()).level.value_or(0));
  }
  return 1 + std::to_string(deepest).size();
}

void WriteRanges(std::ostream& out, const LevelMap& map, const Style& style) {
  const std::vector<int64_t>& ticks = map.axes()[0].ticks;
  std::map<int64_t, std::vector<int64_t>> by_depth;
  std::map<Value::Outcome, std::vector<int64_t>> by_outcome;
  bool levels_tell_all = true;
  for (size_t cell = 0; cell < map.size(); ++cell) {
    const std::optional<Value> value = map.At(cell);
    if (!value) continue;
    by_outcome[value->outcome].push_back(ticks[cell]);
    if (value->level) by_depth[value->depth()].push_back(ticks[cell]);
    if (value->known() && !value->exact()) levels_tell_all = false;
    if (by_depth.size() <= kMostLevelLines) continue;
    by_depth.erase(std::prev(by_depth.end()));
    levels_tell_all = false;
  }
  const auto write = [&](const std::string& name, const std::vector<int64_t>& values) {
    std::string ranges = NumberRanges(values);
    if (ranges.size() > kLongestRanges) {
      ranges.resize(ranges.rfind(',', kLongestRanges));
      ranges += ", " + style.Say({msg::kMapAndMore, values.size()});
    }
    WriteWrapped(out, ranges, style,
                 name + std::string(DisplayWidth(name) < 4 ? 5 - DisplayWidth(name) : 1, ' '));
  };
  for (const auto& [depth, values] : by_depth) {
    write(PaintedLevel(Value::Of(solve::Score::AtDepth(depth)), style), values);
  }
  for (const auto& [outcome, values] : by_outcome) {
    const Value value{outcome};
    if (!value.won() && !value.lost()) {
      write(OnShade(ShadeOf(value), style.Say(ShadeNameOn(map, ShadeOf(value))), style) + ':',
            values);
    } else if (!levels_tell_all) {
      write(style.Say(value.won() ? msg::kMapAllWon : msg::kMapAllLost), values);
    }
  }
}

void WriteNumberLine(std::ostream& out, const LevelMap& map, const Style& style) {
  const std::vector<int64_t>& ticks = map.axes()[0].ticks;
  const size_t width = 1 + std::max(WidestTick(map.axes()[0]), WidestLevel(map));
  size_t in_row = std::max<size_t>(1, style.columns / width);
  if (in_row > 10) in_row -= in_row % 10;
  for (size_t first = 0; first < ticks.size(); first += in_row) {
    std::string levels;
    for (size_t cell = first; cell < std::min(first + in_row, ticks.size()); ++cell) {
      out << RightAligned(std::to_string(ticks[cell]), width);
      const std::string level = RightAligned(LevelAt(map, cell, style), width);
      levels += map.At(cell) ? OnShade(ShadeAt(map, cell), level, style) : level;
    }
    out << '\n' << levels << '\n';
  }
}

void WriteRuler(std::ostream& out, const Axis& axis, size_t margin, size_t cell_width) {
  std::string ruler;
  for (const size_t i : LabelledTicks(axis, WidestTick(axis) / cell_width + 1)) {
    const std::string label = std::to_string(axis.ticks[i]);
    // A label ends over its cell, as the cell's own text does.
    ruler += RightAligned(label, margin + (i + 1) * cell_width - ruler.size());
  }
  out << ruler << '\n';
}

void WriteSignLegend(std::ostream& out, const LevelMap& map, const Grid& grid, const Style& style) {
  for (const uint8_t shade : grid.ShadesUsed()) {
    if (shade == BlankShade()) continue;
    out << OnShade(shade, std::string(1, Shades()[shade].sign), style) << ' '
        << style.Say(ShadeNameOn(map, shade)) << "   ";
  }
  out << '\n';
  if (!BlockCaveat(grid).empty()) WriteWrapped(out, style.Say(BlockCaveat(grid)), style);
}

// Each cell holds its level if there is room, and otherwise a sign.
void WriteGrid(std::ostream& out, const LevelMap& map, const Style& style) {
  const size_t margin = std::max(WidestTick(map.axes()[0]), WidestTick(map.axes().back())) + 1;
  const size_t room = std::max<int>(style.columns - static_cast<int>(margin), 10);
  const Grid whole = Grid::Of(map, room < 100 ? std::min<size_t>(room, 50) : 100);
  const Grid grid = whole.Shrunk(kMostRows, room);
  const size_t named_width = WidestLevel(map) + 1;
  const bool named =
      grid.shades.size() == whole.shades.size() && named_width * grid.width() <= room;
  const size_t cell_width = named ? named_width : std::min<size_t>(2, room / grid.width());

  out << style.Say({msg::kMapDirections, grid.rows.name, grid.columns.name}) << '\n';
  WriteRuler(out, grid.columns, margin, cell_width);
  for (size_t row = 0; row < grid.height(); ++row) {
    std::string line = RightAligned(std::to_string(grid.rows.ticks[row]) + ' ', margin);
    std::string run;
    for (size_t column = 0; column < grid.width(); ++column) {
      const uint8_t shade = grid.At(row, column);
      run += RightAligned(named ? LevelAt(map, row * grid.width() + column, style)
                                : std::string(1, Shades()[shade].sign),
                          cell_width);
      if (column + 1 < grid.width() && grid.At(row, column + 1) == shade) continue;
      line += shade == BlankShade() ? run : OnShade(shade, run, style);
      run.clear();
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
  if (!named) WriteSignLegend(out, map, grid, style);
}

}  // namespace

void WriteMap(std::ostream& out, const LevelMap& map, const Style& style) {
  out << style.Paint(Tone::kBold, style.Say(MapTitle(map))) << "\n\n";
  const bool is_line = map.axes().size() == 1;
  if (is_line) {
    WriteRanges(out, map, style);
    out << '\n';
  }
  if (is_line && map.size() <= kLongestNumberLine) {
    WriteNumberLine(out, map, style);
  } else {
    WriteGrid(out, map, style);
  }
  for (const Text& caveat : MapCaveats(map)) WriteWrapped(out, style.Say(caveat), style);
  out << '\n';
}

}  // namespace pile::report
