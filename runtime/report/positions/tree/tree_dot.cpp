#include <ostream>

#include "runtime/report/escape.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/svg.h"
#include "runtime/report/positions/tree/tree_pictures.h"
#include "runtime/report/positions/tree/tree_words.h"

namespace pile::report {
namespace {

// Graphviz reads backslash sequences and HTML entities even between quotes.
std::string Label(const std::vector<Text>& lines, Language language) {
  std::string label;
  for (const Text& line : lines) {
    if (line.empty()) continue;
    if (!label.empty()) label += "\\n";
    for (const char byte : Printable(line.In(language))) {
      if (byte == '"' || byte == '\\') label += '\\';
      label += byte;
      if (byte == '&') label += "amp;";
    }
  }
  return "label=\"" + label + '"';
}

}  // namespace

void WriteDot(std::ostream& out, const GameTree& tree, Language language) {
  std::vector<Text> title = TreeCaveats(tree);
  title.insert(title.begin(), TreeTitle(tree));
  out << "digraph game {\n  graph [rankdir=LR, labelloc=t, fontname=\"sans-serif\", "
      << Label(title, language) << "];\n"
      << "  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n"
      << "  edge [fontname=\"sans-serif\"];\n";
  for (const size_t index : tree.Preorder()) {
    const GameTree::Node& node = tree.nodes[index];
    const bool finished = node.branching == GameTree::Branching::kFinished;
    const Shade& shade = Shades()[finished ? BlankShade() : ShadeOf(node.value)];
    out << "  n" << index << " ["
        << Label({node.place.text, finished ? Text() : LevelName(node.value), NodeRemark(node)},
                 language)
        << ", fillcolor=\"" << HexColour(shade.rgb) << '"'
        << (shade.dark ? ", fontcolor=white" : "") << (finished ? ", peripheries=2" : "") << "];\n";
    for (const size_t child : node.children) {
      out << "  n" << index << " -> n" << child << " ["
          << Label({Text::Join({Name(node.mover), tree.nodes[child].move}, ": ")}, language)
          << (node.branching == GameTree::Branching::kChosen ? ", penwidth=2.5" : "") << "];\n";
    }
  }
  out << "}\n";
}

}  // namespace pile::report
