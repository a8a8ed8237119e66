#include <ostream>

#include "runtime/report/escape.h"
#include "runtime/report/positions/document.h"
#include "runtime/report/positions/terminal.h"
#include "runtime/report/positions/tree/tree_text.h"

namespace pile::report {
namespace {

using Kind = Document::Block::Kind;

void WriteHeading(std::ostream& out, const Document::Block& block, const Style& style) {
  const std::string text = style.Say(block.text);
  out << style.Paint(Tone::kBold, text) << '\n';
  if (block.depth < 2) out << std::string(DisplayWidth(text), block.depth == 0 ? '=' : '-') << '\n';
}

}  // namespace

void WriteText(std::ostream& out, const Document& document, const Style& style) {
  std::optional<Kind> previous;
  for (const Document::Block& block : document.blocks) {
    if (previous && previous != Kind::kHeading && block.kind != Kind::kItem) out << '\n';
    previous = block.kind;
    if (block.kind == Kind::kHeading) {
      WriteHeading(out, block, style);
    } else if (block.kind == Kind::kTree) {
      WriteExamTable(out, document.grounds[block.ground].tree, style);
    } else {
      const bool is_item = block.kind == Kind::kItem;
      WriteWrapped(out, style.Say(block.text), style,
                   is_item ? std::string(2 + 2 * block.depth, ' ') + "• " : "");
    }
  }
}

}  // namespace pile::report
