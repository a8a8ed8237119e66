#include <algorithm>
#include <ranges>

#include "compiler/messages/positions.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/svg.h"
#include "runtime/report/positions/tree/tree_pictures.h"
#include "runtime/report/positions/tree/tree_words.h"

namespace pile::report {
namespace {

using Branching = GameTree::Branching;

constexpr double kRowHeight = 38;
constexpr double kBoxHeight = 28;
constexpr double kPadding = 10;
constexpr double kHeadingHeight = 56;
constexpr double kForkWidth = 40;
constexpr uint32_t kBand = 0xf3f5f8;
constexpr uint32_t kThinLine = 0x9aa5b1;
constexpr Svg::Font kMoveFont{.size = 13};
constexpr Svg::Font kNodeFont{.size = 15, .anchor = Svg::Anchor::kMiddle};
constexpr Svg::Font kHeadingFont{.size = 15, .anchor = Svg::Anchor::kMiddle, .bold = true};
constexpr Svg::Font kSubheadingFont{
    .size = 13, .colour = Svg::kFaintInk, .anchor = Svg::Anchor::kMiddle};

//   left      label       box       right
//    | fork ... | move ... | position |
struct Column {
  double left = 0;
  double label = 0;
  double box = 0;
  double right = 0;
};

Text BoxText(const GameTree::Node& node) {
  if (node.branching == Branching::kFinished) return node.place.text;
  return Text::Join({node.place.text, LevelName(node.value)}, " · ");
}

std::vector<Column> LayOutColumns(const GameTree& tree, const Svg& svg) {
  const int plies = tree.plies();
  std::vector<double> label_widths(plies + 1);
  std::vector<double> box_widths(plies + 1, kBoxHeight);
  for (const GameTree::Node& node : tree.nodes) {
    label_widths[node.ply] = std::max(label_widths[node.ply], svg.WidthOf(node.move, kMoveFont));
    box_widths[node.ply] = std::max(box_widths[node.ply], svg.WidthOf(BoxText(node), kNodeFont));
  }
  std::vector<Column> columns = {
      {.box = Svg::kMargin, .right = Svg::kMargin + box_widths[0] + kPadding}};
  for (int ply = 1; ply <= plies; ++ply) {
    Column column{.left = columns.back().right + kPadding};
    const bool chosen = MoverOfPly(ply) == tree.strategist;
    column.label = column.left + (chosen ? kPadding : kForkWidth);
    const double box = box_widths[ply] + kPadding;
    const double heading = svg.WidthOf(PlyHeading(ply), kHeadingFont);
    column.right =
        std::max(column.label + label_widths[ply] + kPadding + box, column.left + heading);
    column.box = column.right - box;
    columns.push_back(column);
  }
  return columns;
}

// Each leaf has a row, and a parent is midway between its children. Also counts the rows.
std::vector<double> LayOutRows(const GameTree& tree, double& rows) {
  std::vector<double> row_of(tree.nodes.size());
  const std::vector<size_t> order = tree.Preorder();
  for (const size_t index : order) {
    if (tree.nodes[index].children.empty()) row_of[index] = rows++;
  }
  for (const size_t index : std::views::reverse(order)) {
    const std::vector<size_t>& children = tree.nodes[index].children;
    if (!children.empty()) row_of[index] = (row_of[children.front()] + row_of[children.back()]) / 2;
  }
  return row_of;
}

void DrawHeadings(Svg& svg, const GameTree& tree, std::span<const Column> columns, double rows) {
  for (int ply = 1; ply < std::ssize(columns); ++ply) {
    const double width = columns[ply].right + kPadding - columns[ply].left;
    const double middle = columns[ply].left + width / 2;
    if (ply % 2 == 1) {
      svg.Box({columns[ply].left, Svg::top()},
              {width, kHeadingHeight + rows * kRowHeight + kPadding}, {.fill = kBand, .radius = 8});
    }
    svg.Write({middle, Svg::top() + 18}, PlyHeading(ply), kHeadingFont);
    svg.Write({middle, Svg::top() + 37}, PlySubheading(tree, ply), kSubheadingFont);
  }
}

void DrawNode(Svg& svg, const GameTree::Node& node, const Column& column, double y) {
  const bool finished = node.branching == Branching::kFinished;
  const Shade& shade = Shades()[finished ? BlankShade() : ShadeOf(node.value)];
  svg.Box({column.box, y - kBoxHeight / 2}, {column.right - column.box, kBoxHeight},
          {.fill = shade.rgb, .radius = 7, .outline = finished ? 1.8 : 0});
  Svg::Font font = kNodeFont;
  if (shade.dark) font.colour = Svg::kPaper;
  svg.Write({(column.box + column.right) / 2, y}, BoxText(node), font);

  const Text remark = NodeRemark(node);
  if (remark.empty()) return;
  const Point at = node.children.empty() ? Point{column.right + 1.5 * kPadding, y}
                                         : Point{column.box, y + kBoxHeight};
  svg.Write(at, remark, {.size = 13, .colour = finished ? Svg::kInk : Svg::kFaintInk});
}

}  // namespace

void WriteSvg(std::ostream& out, const GameTree& tree, Language language) {
  Svg svg(TreeTitle(tree), language);
  const std::vector<Column> columns = LayOutColumns(tree, svg);
  double rows = 0;
  const std::vector<double> row_of = LayOutRows(tree, rows);
  const auto y_of = [&](size_t index) {
    return Svg::top() + kHeadingHeight + (row_of[index] + 0.5) * kRowHeight;
  };
  DrawHeadings(svg, tree, columns, rows);
  for (size_t index = 0; index < tree.nodes.size(); ++index) {
    const GameTree::Node& node = tree.nodes[index];
    const bool chosen = node.branching == Branching::kChosen;
    for (const size_t child : node.children) {
      const Column& next = columns[node.ply + 1];
      svg.Curve({columns[node.ply].right, y_of(index)}, next.label, {next.box, y_of(child)},
                chosen ? Svg::kInk : kThinLine, chosen ? 2.4 : 1.3);
      svg.Write({next.label, y_of(child) - 10}, tree.nodes[child].move, kMoveFont);
    }
    DrawNode(svg, node, columns[node.ply], y_of(index));
  }
  for (const Text& caveat : TreeCaveats(tree)) svg.Footnote(caveat);
  svg.Footnote(LevelLegend());
  svg.Finish(out);
}

}  // namespace pile::report
