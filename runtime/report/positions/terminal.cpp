#include "runtime/report/positions/terminal.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include "runtime/report/escape.h"
#include "runtime/report/positions/palette.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

// The length of the first word. A short bracket counts as one, so that a position stays whole, and
// an arrow holds its two sides together.
size_t WordLength(std::string_view text) {
  constexpr size_t kLongestBracket = 40;
  constexpr std::string_view kArrow = " → ";
  for (size_t start = 0;;) {
    const size_t close =
        text.substr(start).starts_with('(') ? text.substr(start, kLongestBracket).find(')') : 0;
    const size_t end = std::min(
        text.find(' ', start + (close == std::string_view::npos ? 0 : close)), text.size());
    if (!text.substr(end).starts_with(kArrow)) return end;
    start = end + kArrow.size();
  }
}

}  // namespace

std::string OnShade(uint8_t shade, std::string_view text, const Style& style) {
  const Shade& look = Shades()[shade];
  return style.Paint(
      (look.dark ? "38;5;231;48;5;" : "38;5;16;48;5;") + std::to_string(look.terminal), text);
}

std::string PaintedLevel(Value value, const Style& style) {
  return OnShade(ShadeOf(value), style.Say(LevelName(value)), style);
}

void WriteWrapped(std::ostream& out, std::string_view text, const Style& style,
                  std::string_view lead) {
  const size_t indent = DisplayWidth(lead);
  size_t column = indent;
  out << lead;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, WordLength(text));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (column > indent && std::cmp_greater(column + 1 + DisplayWidth(word), style.columns)) {
      out << '\n' << std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      out << ' ';
      ++column;
    }
    out << word;
    column += DisplayWidth(word);
  }
  out << '\n';
}

void WriteLegend(std::ostream& out, const Style& style) {
  WriteWrapped(out, style.Say(LevelLegend()), style);
}

}  // namespace pile::report
