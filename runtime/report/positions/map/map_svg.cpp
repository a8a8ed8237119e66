#include <algorithm>
#include <cmath>

#include "compiler/messages/positions.h"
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
// A longer line is folded into rows of a hundred, and then of a thousand.
constexpr size_t kLongestNumberLine = 240;
constexpr size_t kLongestInHundreds = 10'000;
// Up to so many cells a side, each has its level written in it.
constexpr size_t kMostNamedCells = 40;
constexpr size_t kLargestCell = 32;
constexpr size_t kMagnifiedCells = 18;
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
  double left;  // of its labels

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
  svg.Write({frame.left, frame.corner.y - 16}, Sentences({grid.rows.name, "↓"}), {.size = 16});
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
    if (size < 14 || side < 2) continue;
    svg.Write(frame.At(static_cast<double>(row) + 1 - side / 2.0,
                       static_cast<double>(column) + 1 - side / 2.0),
              name, FontOn(shade, size));
  }
}

// Draws the axes, and leaves the cells to the caller.
Frame PlaceGrid(Svg& svg, const Grid& grid, double left) {
  const auto cell = [](size_t count) {
    return static_cast<double>(std::min(kLargestCell, kSide / count));
  };
  const double margin =
      std::max(TickWidth(svg, grid.rows) + 10, svg.WidthOf(grid.rows.name, {.size = 16}) + 32);
  const Frame frame{{std::round(left + margin), Svg::top() + 42},
                    {cell(grid.width()), cell(grid.height())},
                    left};
  DrawAxes(svg, grid, frame);
  return frame;
}

// Each cell with its level. The grid is the part of the map from `first` on, in rows of `stride`.
void DrawCells(Svg& svg, const LevelMap& map, const Grid& grid, const Frame& frame, size_t first,
               size_t stride) {
  for (size_t row = 0; row < grid.height(); ++row) {
    for (size_t column = 0; column < grid.width(); ++column) {
      if (grid.At(row, column) == BlankShade()) continue;
      DrawCell(svg, *map.At(first + row * stride + column),
               frame.At(static_cast<double>(row), static_cast<double>(column)), frame.cell, 13);
    }
  }
}

// The middle one of the lost positions of the least level, where a reader starts working back.
size_t CellOfInterest(const Grid& grid) {
  const uint8_t shade = grid.ShadesUsed().front();
  auto before = std::ranges::count(grid.shades, shade) / 2;
  return std::ranges::find_if(grid.shades,
                              [&](uint8_t cell) { return cell == shade && before-- == 0; }) -
         grid.shades.begin();
}

// Where single cells are too small to see, a framed part of the map is shown large beside it.
void DrawMagnified(Svg& svg, const LevelMap& map, const Grid& whole, const Grid& drawn,
                   const Frame& frame) {
  const size_t side = std::min({kMagnifiedCells, whole.height(), whole.width()});
  const size_t centre = CellOfInterest(whole);
  const auto start = [side](size_t middle, size_t count) {
    return std::min(middle - std::min(middle, side / 2), count - side);
  };
  const size_t row = start(centre / whole.width(), whole.height());
  const size_t column = start(centre % whole.width(), whole.width());
  const auto on_map = [&](size_t down, size_t across) {
    return frame.At(static_cast<double>(down) / static_cast<double>(drawn.block_rows),
                    static_cast<double>(across) / static_cast<double>(drawn.block_columns));
  };
  const Point from = on_map(row, column);
  const Point to = on_map(row + side, column + side);
  svg.Box(from, {to.x - from.x, to.y - from.y}, {.fill = std::nullopt, .outline = 2.5});

  const Grid part = whole.Part(row, column, side);
  const Frame beside = PlaceGrid(svg, part, svg.extent().x + 40);
  DrawCells(svg, map, part, beside, row * whole.width() + column, whole.width());
  const Point end = beside.At(static_cast<double>(side), static_cast<double>(side));
  svg.Box(beside.corner, {end.x - beside.corner.x, end.y - beside.corner.y},
          {.fill = std::nullopt, .outline = 2.5});
  svg.Write({beside.corner.x, end.y + 22}, msg::kMapMagnified,
            {.size = 16, .colour = Svg::kFaintInk});
}

void DrawGrid(Svg& svg, const LevelMap& map, const Grid& whole, const Grid& drawn) {
  const Frame frame = PlaceGrid(svg, drawn, Svg::kMargin);
  if (std::max(whole.height(), whole.width()) <= kMostNamedCells)
    return DrawCells(svg, map, whole, frame, 0, whole.width());
  const Point size{frame.cell.x * static_cast<double>(drawn.width()),
                   frame.cell.y * static_cast<double>(drawn.height())};
  svg.Box(frame.corner, size, {.outline = 1});
  svg.Image(frame.corner, size,
            Base64Png(drawn, static_cast<size_t>(frame.cell.x), static_cast<size_t>(frame.cell.y)));
  NameRegions(svg, map, drawn, frame);
  DrawMagnified(svg, map, whole, drawn, frame);
}

// Then a lost position would be a lone pixel, and is better shown as a block.
bool HasFewLost(const Grid& grid) {
  constexpr size_t kCellsPerLost = 200;
  const size_t lost =
      std::ranges::count_if(grid.shades, [](uint8_t shade) { return Shades()[shade].dark; });
  return lost * kCellsPerLost < grid.shades.size();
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
  const Grid whole = Grid::Of(map, map.size() > kLongestInHundreds ? kSide : 100);
  const size_t most = HasFewLost(whole) ? kSide / 4 : kSide;
  const Grid grid = whole.Shrunk(most, most);
  if (map.axes().size() == 1 && map.size() <= kLongestNumberLine) {
    DrawNumberLine(svg, map);
  } else {
    DrawGrid(svg, map, whole, grid);
  }
  DrawLegend(svg, map, whole);
  if (!BlockCaveat(grid).empty()) svg.Footnote(BlockCaveat(grid));
  for (const Text& caveat : MapCaveats(map)) svg.Footnote(caveat);
  svg.Footnote(LevelLegend());
  svg.Finish(out);
}

}  // namespace pile::report
