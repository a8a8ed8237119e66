#include <algorithm>
#include <cmath>

#include "runtime/report/positions/map/grid.h"
#include "runtime/report/positions/map/map_writers.h"
#include "runtime/report/positions/map/png.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/svg.h"

namespace pile::report {
namespace {

using Anchor = Svg::Anchor;

// In pixels: a slide has room for about this.
constexpr size_t kSide = 1000;
constexpr size_t kLongestNumberLine = 240;
// Up to so many cells a side, each has its level written in it.
constexpr size_t kMostNamedCells = 40;
constexpr double kLargestCell = 32;
constexpr Svg::Font kTickFont{.size = 14, .colour = Svg::kFaintInk, .anchor = Anchor::kMiddle};

Svg::Font FontOn(uint8_t shade, double size) {
  return {size, Shades()[shade].dark ? Svg::kPaper : Svg::kInk, Anchor::kMiddle};
}

Text ShortLevelName(Value value) { return value.drawn() ? "=" : LevelName(value); }

void DrawCell(Svg& svg, Value value, Point corner, Point size, double font_size) {
  const uint8_t shade = ShadeOf(value);
  svg.Box(corner, {size.x - 1, size.y - 1}, {.fill = Shades()[shade].rgb, .radius = 2});
  Svg::Font font = FontOn(shade, font_size);
  font.size *= std::min(1.0, (size.x - 4) / svg.WidthOf(ShortLevelName(value), font));
  svg.Write({corner.x + size.x / 2, corner.y + size.y / 2}, ShortLevelName(value), font);
}

double TickWidth(const Svg& svg, const Axis& axis) {
  return std::max(svg.WidthOf(axis.ticks.front(), kTickFont),
                  svg.WidthOf(axis.ticks.back(), kTickFont));
}

void DrawNumberLine(Svg& svg, const LevelMap& map) {
  constexpr double kRowHeight = 78;
  const std::vector<int64_t>& ticks = map.axes()[0].ticks;
  const Point size{std::max(48.0, std::ceil(TickWidth(svg, map.axes()[0])) + 12), 40};
  const size_t in_row = size.x > 60 ? 10 : ticks.size() <= 26 ? 26 : 20;
  for (size_t cell = 0; cell < ticks.size(); ++cell) {
    const size_t row = cell / in_row;
    const Point corner{Svg::kMargin + size.x * static_cast<double>(cell % in_row),
                       Svg::top() + kRowHeight * static_cast<double>(row)};
    if (const std::optional<Value> value = map.At(cell)) DrawCell(svg, *value, corner, size, 16);
    svg.Write({corner.x + size.x / 2, corner.y + size.y + 13}, ticks[cell], kTickFont);
  }
}

// Where a grid lies on the picture.
struct Frame {
  Point corner;
  Point cell;

  Point At(double row, double column) const {
    return {corner.x + column * cell.x, corner.y + row * cell.y};
  }
};

void DrawAxes(Svg& svg, const Grid& grid, const Frame& frame) {
  const auto gap = [](double needed, double cell) {
    return static_cast<size_t>(std::ceil(needed / cell));
  };
  const double spacing = frame.cell.x < 10 ? 60 : 20;
  for (const size_t i : LabelledTicks(
           grid.columns, gap(std::max(spacing, TickWidth(svg, grid.columns) + 8), frame.cell.x))) {
    const double x = frame.At(0, static_cast<double>(i) + 0.5).x;
    svg.Write({x, frame.corner.y - 16}, grid.columns.ticks[i], kTickFont);
    svg.Box({x, frame.corner.y - 6}, {1, 5}, {.fill = Svg::kFaintInk});
  }
  Svg::Font font = kTickFont;
  font.anchor = Anchor::kEnd;
  for (const size_t i : LabelledTicks(grid.rows, gap(frame.cell.y < 10 ? 60 : 20, frame.cell.y))) {
    const double y = frame.At(static_cast<double>(i) + 0.5, 0).y;
    svg.Write({frame.corner.x - 10, y}, grid.rows.ticks[i], font);
    svg.Box({frame.corner.x - 6, y}, {5, 1}, {.fill = Svg::kFaintInk});
  }
  svg.Write({frame.corner.x, Svg::top()}, Sentences({grid.columns.name, "→"}), {.size = 16});
  svg.Write({Svg::kMargin, frame.corner.y - 16}, Sentences({grid.rows.name, "↓"}), {.size = 16});
}

// Writes each shade's name in the largest square that it fills, if the name fits.
void NameRegions(Svg& svg, const LevelMap& map, const Grid& grid, const Frame& frame) {
  struct Square {
    int side = 0;
    size_t last_row = 0;
    size_t last_column = 0;
  };
  std::vector<Square> largest(Shades().size());
  std::vector<int> above(grid.width());
  std::vector<int> sides(grid.width());
  for (size_t row = 0; row < grid.height(); ++row) {
    for (size_t column = 0; column < grid.width(); ++column) {
      const uint8_t shade = grid.At(row, column);
      const bool grows = row > 0 && column > 0 && grid.At(row - 1, column) == shade &&
                         grid.At(row, column - 1) == shade && grid.At(row - 1, column - 1) == shade;
      sides[column] =
          1 + (grows ? std::min({sides[column - 1], above[column], above[column - 1]}) : 0);
      if (sides[column] > largest[shade].side) largest[shade] = {sides[column], row, column};
    }
    std::swap(above, sides);
  }
  for (const uint8_t shade : grid.ShadesUsed()) {
    const auto [side, row, column] = largest[shade];
    const Text name = ShadeNameOn(map, shade);
    const double size = std::min({28.0, side * frame.cell.y * 0.8,
                                  side * frame.cell.x * 0.9 / svg.WidthOf(name, {.size = 1})});
    if (size < 9) continue;
    svg.Write(frame.At(static_cast<double>(row) + 1 - side / 2.0,
                       static_cast<double>(column) + 1 - side / 2.0),
              name, FontOn(shade, size));
  }
}

void DrawGrid(Svg& svg, const LevelMap& map, const Grid& grid) {
  const auto cell = [](size_t count) { return std::min<double>(kLargestCell, kSide / count); };
  const double margin =
      std::max(TickWidth(svg, grid.rows) + 10, svg.WidthOf(grid.rows.name, {.size = 16}) + 32);
  const Frame frame{{std::round(Svg::kMargin + margin), Svg::top() + 42},
                    {cell(grid.width()), cell(grid.height())}};
  DrawAxes(svg, grid, frame);
  if (std::max(grid.height(), grid.width()) > kMostNamedCells) {
    const Point size{frame.cell.x * static_cast<double>(grid.width()),
                     frame.cell.y * static_cast<double>(grid.height())};
    svg.Box(frame.corner, size, {.outline = 1});
    svg.Image(frame.corner, size, Base64Png(grid));
    NameRegions(svg, map, grid, frame);
    return;
  }
  for (size_t index = 0; index < map.size(); ++index) {
    const size_t row = index / grid.width();
    const Point corner =
        frame.At(static_cast<double>(row), static_cast<double>(index % grid.width()));
    if (const std::optional<Value> value = map.At(index))
      DrawCell(svg, *value, corner, frame.cell, 13);
  }
}

void DrawLegend(Svg& svg, const LevelMap& map, const Grid& grid) {
  constexpr Svg::Font kFont{.size = 16};
  const double right = std::max<double>(svg.extent().x, 500);
  Point at{Svg::kMargin, svg.extent().y + 30};
  for (const uint8_t shade : grid.ShadesUsed()) {
    if (shade == BlankShade()) continue;
    const Text name = ShadeNameOn(map, shade);
    const double width = svg.WidthOf(name, kFont) + 52;
    if (at.x + width > right) at = {Svg::kMargin, at.y + 30};
    svg.Box({at.x, at.y - 10}, {20, 20},
            {.fill = Shades()[shade].rgb, .radius = 3, .outline = 0.5});
    svg.Write({at.x + 27, at.y}, name, kFont);
    at.x += width;
  }
}

}  // namespace

void WriteSvg(std::ostream& out, const LevelMap& map, Language language) {
  Svg svg(MapTitle(map), language);
  const Grid grid = Grid::Of(map, map.size() > 100 * 100 ? kSide : 100).Shrunk(kSide, kSide);
  if (map.axes().size() == 1 && map.size() <= kLongestNumberLine) {
    DrawNumberLine(svg, map);
  } else {
    DrawGrid(svg, map, grid);
  }
  DrawLegend(svg, map, grid);
  if (!BlockCaveat(grid).empty()) svg.Footnote(BlockCaveat(grid));
  for (const Text& caveat : MapCaveats(map)) svg.Footnote(caveat);
  svg.Footnote(LevelLegend());
  svg.Finish(out);
}

}  // namespace pile::report
