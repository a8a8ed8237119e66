#include "compiler/syntax/characters.h"

#include <utf8.h>

#include <algorithm>

namespace pile::syntax {
namespace {

bool OneOf(std::u32string_view set, char32_t c) { return set.find(c) != std::u32string_view::npos; }

bool IsLetter(char32_t c) {
  const bool latin = c >= 0xC0 && c <= 0x24F && c != U'×' && c != U'÷';
  const bool cyrillic = (c >= 0x400 && c <= 0x481) || (c >= 0x48A && c <= 0x4FF);
  return latin || cyrillic;
}

// Empty if the character looks like nothing in Pile.
std::string_view LooksLike(char32_t c) {
  if (OneOf(U"\u00A0\u202F\u205F\u3000", c) || (c >= 0x2000 && c <= 0x200A)) return " ";
  if (OneOf(U"−–—‐‑‒", c)) return "-";
  if (OneOf(U"×·⋅∙∗", c)) return "*";
  if (OneOf(U"≥⩾", c)) return ">=";
  if (OneOf(U"≤⩽", c)) return "<=";
  return c == U'≠' ? "!=" : "";
}

}  // namespace

std::string Decode(std::string_view bytes) {
  if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
  // utfcpp throws on a sequence that the end cuts short, so the text gets one more character.
  const std::string valid = utf8::replace_invalid(std::string(bytes) + ' ');
  std::string text;
  char32_t previous = 0;
  for (auto next = valid.begin(); next != valid.end() - 1;) {
    const char32_t c = utf8::unchecked::next(next);
    if (c != '\n' || previous != '\r') {
      utf8::append(OneOf(U"\r\u0085\u2028\u2029", c) ? U'\n' : c, text);
    }
    previous = c;
  }
  return text;
}

std::string ToAscii(std::string_view text) {
  std::string ascii(text);
  for (const auto* next = text.begin(); next != text.end();) {
    const size_t start = next - text.begin();
    const char32_t c = utf8::unchecked::next(next);
    const size_t length = next - text.begin() - start;
    if (length == 1) continue;
    const std::string_view sign = LooksLike(c);
    std::fill_n(&ascii[start], length, IsLetter(c) ? 'x' : sign.empty() ? '?' : ' ');
    std::ranges::copy(sign, &ascii[start + length - sign.size()]);
  }
  return ascii;
}

std::u32string CodePoints(std::string_view text) { return utf8::utf8to32(text); }

std::string ToUtf8(char32_t character) {
  return utf8::utf32to8(std::u32string_view(&character, 1));
}

}  // namespace pile::syntax
