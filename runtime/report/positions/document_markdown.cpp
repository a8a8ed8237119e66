#include <ostream>
#include <string_view>

#include "runtime/report/escape.h"
#include "runtime/report/positions/document.h"
#include "runtime/report/positions/tree/tree_text.h"

namespace pile::report {
namespace {

using Kind = Document::Block::Kind;

std::string Escaped(const Text& text, Language language) {
  constexpr std::string_view kAnywhere = "\\`*_[]<>|&~$#@";
  const std::string plain = Printable(text.In(language));
  // At the start of a line, `- `, `+ ` and `1. ` would begin a list.
  const size_t marker = plain.find_first_not_of("0123456789 ");
  std::string escaped;
  for (size_t i = 0; i < plain.size(); ++i) {
    const bool starts_list =
        i == marker && plain.find_first_of(i > 0 && plain[i - 1] != ' ' ? ".)" : "+-=", i) == i;
    // Some viewers turn `http://` and `www.` into links.
    const bool starts_link =
        plain.compare(i, 3, "://") == 0 || (plain[i] == '.' && escaped.ends_with("www"));
    if (starts_list || starts_link || kAnywhere.find(plain[i]) != std::string_view::npos)
      escaped += '\\';
    escaped += plain[i];
  }
  return escaped;
}

void WriteTable(std::ostream& out, const std::vector<std::vector<Text>>& table, Language language) {
  for (const std::vector<Text>& row : table) {
    for (const Text& cell : row) out << "| " << Escaped(cell, language) << ' ';
    out << "|\n";
    if (&row != &table.front()) continue;
    for (size_t i = 0; i < row.size(); ++i) out << "|---";
    out << "|\n";
  }
}

}  // namespace

void WriteMarkdown(std::ostream& out, const Document& document, Language language) {
  std::optional<Kind> previous;
  for (const Document::Block& block : document.blocks) {
    if (previous && (previous != Kind::kItem || block.kind != Kind::kItem)) out << '\n';
    previous = block.kind;
    if (block.kind == Kind::kTree) {
      WriteTable(out, ExamTable(document.grounds[block.ground].tree, true), language);
      continue;
    }
    if (block.kind == Kind::kHeading) out << std::string(1 + block.depth, '#') << ' ';
    if (block.kind == Kind::kItem) out << std::string(2 * size_t(block.depth), ' ') << "- ";
    out << Escaped(block.text, language) << '\n';
  }
}

}  // namespace pile::report
