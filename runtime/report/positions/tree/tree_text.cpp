#include "runtime/report/positions/tree/tree_text.h"

#include <numeric>
#include <ostream>
#include <utility>

#include "compiler/messages/positions.h"
#include "runtime/report/escape.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/terminal.h"
#include "runtime/report/positions/tree/tree_words.h"
#include "runtime/report/table.h"

namespace pile::report {
namespace {

using Branching = GameTree::Branching;

std::string OutlineLine(const GameTree::Node& node, const Style& style) {
  std::string line = style.Say(node.place.text);
  if (node.ply > 0) {
    line =
        style.Say(Name(Opponent(node.mover))) + ": " + style.Say(Step(node.move, node.place.text));
  }
  const bool finished = node.branching == Branching::kFinished;
  if (!finished) line += "  " + PaintedLevel(node.value, style);
  const std::string remark = style.Say(NodeRemark(node));
  if (!remark.empty()) line += "  " + style.Paint(finished ? Tone::kBold : Tone::kDim, remark);
  return line;
}

Text ExamCell(const GameTree::Node& node, bool name_move) {
  std::vector<Text> parts = {name_move && node.ply > 0 ? Step(node.move, node.place.text)
                                                       : node.place.text};
  if (node.branching != Branching::kFinished) parts.push_back(LevelName(node.value));
  if (node.branching == Branching::kSome) parts.emplace_back("…");
  return Sentences(std::move(parts));
}

// Headings take two lines on a terminal.
Table TerminalCells(const GameTree& tree, bool name_moves, const Style& style) {
  Table table;
  for (const std::vector<Text>& row : ExamTable(tree, name_moves)) {
    table.emplace_back();
    for (const Text& cell : row) table.back().push_back(style.Say(cell));
  }
  std::vector<std::string> subheadings(table[0].size());
  for (int ply = 1; ply <= tree.plies(); ++ply) {
    table[0][ply] = style.Say(PlyHeading(ply));
    subheadings[ply] = style.Say(PlySubheading(tree, ply));
  }
  table.insert(table.begin() + 1, std::move(subheadings));
  return table;
}

std::vector<size_t> Widths(const Table& table) {
  std::vector<size_t> widths(table[0].size());
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], DisplayWidth(row[i]));
  }
  return widths;
}

void WriteRule(std::ostream& out, std::span<const size_t> widths) {
  for (size_t column = 0; column < widths.size(); ++column) {
    if (column > 0) out << "─┼─";
    for (size_t i = 0; i < widths[column]; ++i) out << "─";
  }
  out << '\n';
}

}  // namespace

void WriteOutline(std::ostream& out, const GameTree& tree, const Style& style) {
  // For each ply on the way to the node, how many of its siblings are still to come.
  std::vector<size_t> to_come;
  for (const size_t index : tree.Preorder()) {
    const GameTree::Node& node = tree.nodes[index];
    to_come.resize(node.ply);
    for (int ply = 0; ply + 1 < node.ply; ++ply) out << (to_come[ply] > 0 ? "│  " : "   ");
    if (node.ply > 0) out << (--to_come.back() > 0 ? "├─ " : "└─ ");
    out << OutlineLine(node, style) << '\n';
    to_come.push_back(node.children.size());
  }
}

std::vector<std::vector<Text>> ExamTable(const GameTree& tree, bool name_moves) {
  const int plies = tree.plies();
  std::vector<std::vector<Text>> table = {{msg::kColumnStart}};
  for (int ply = 1; ply <= plies; ++ply) {
    table[0].push_back(Text::Join({PlyHeading(ply), PlySubheading(tree, ply)}, ": "));
  }
  table[0].emplace_back(msg::kColumnResult);
  std::vector<Text> row(plies + 2);
  for (const size_t index : tree.Preorder()) {
    const GameTree::Node& node = tree.nodes[index];
    row[node.ply] = ExamCell(node, name_moves);
    if (!node.children.empty()) continue;
    row.back() = NodeRemark(node, true);
    table.push_back(std::exchange(row, std::vector<Text>(plies + 2)));
  }
  return table;
}

void WriteExamTable(std::ostream& out, const GameTree& tree, const Style& style) {
  constexpr size_t kHeadingRows = 2;
  constexpr size_t kGap = 3;
  Table table = TerminalCells(tree, true, style);
  std::vector<size_t> widths = Widths(table);
  if (std::cmp_greater(std::reduce(widths.begin(), widths.end()) + kGap * widths.size(),
                       style.columns)) {
    table = TerminalCells(tree, false, style);
    widths = Widths(table);
  }
  for (size_t row = 0; row < table.size(); ++row) {
    if (row == kHeadingRows) WriteRule(out, widths);
    std::string line;
    for (size_t column = 0; column < widths.size(); ++column) {
      const std::string& cell = table[row][column];
      line.append(column > 0 ? " │ " : "")
          .append(cell)
          .append(widths[column] - DisplayWidth(cell), ' ');
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

void WriteTreePage(std::ostream& out, const GameTree& tree, const Style& style,
                   decltype(WriteOutline)& write_tree) {
  out << style.Paint(Tone::kBold, style.Say(TreeTitle(tree))) << ".\n\n";
  write_tree(out, tree, style);
  out << '\n';
  for (const Text& caveat : TreeCaveats(tree)) WriteWrapped(out, style.Say(caveat), style);
  WriteLegend(out, style);
}

}  // namespace pile::report
