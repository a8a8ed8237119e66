#include "runtime/report/escape.h"

#include <utf8.h>

#include <cstdint>
#include <iterator>

namespace pile::report {
namespace {

constexpr uint32_t kControlPictures = 0x2400;
constexpr uint32_t kReplacement = 0xFFFD;

uint32_t Visible(uint32_t code) {
  if (code == '\t' || code == '\n') return ' ';
  if (code < ' ') return kControlPictures + code;
  const bool is_control = code >= 0x7F && code <= 0x9F;
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return is_control || reorders ? kReplacement : code;
}

bool IsInteger(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::string Printable(std::string_view text) {
  // The spare byte ends a sequence that the text cuts short, on which the library would throw.
  const std::string padded = std::string(text) + ' ';
  std::string valid;
  utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
  valid.pop_back();
  std::string printable;
  for (auto at = valid.begin(); at != valid.end();) {
    utf8::unchecked::append(Visible(utf8::unchecked::next(at)), std::back_inserter(printable));
  }
  return printable;
}

size_t DisplayWidth(std::string_view text) {
  size_t width = 0;
  bool in_sequence = false;
  for (const char byte : text) {
    if (in_sequence || byte == '\x1b') {
      in_sequence = byte != 'm';
    } else if ((byte & 0xC0) != 0x80) {
      ++width;
    }
  }
  return width;
}

std::string CsvCell(std::string_view text) {
  std::string cell = Printable(text);
  if (IsInteger(cell)) return cell;
  const size_t first = cell.find_first_not_of(' ');
  if (first != std::string::npos && cell.find_first_of("=+-@") == first) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char byte : cell) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

}  // namespace pile::report
