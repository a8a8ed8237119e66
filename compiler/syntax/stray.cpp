#include <algorithm>

#include "compiler/messages/syntax.h"
#include "compiler/syntax/characters.h"
#include "compiler/syntax/slips.h"

namespace pile::syntax {
namespace {

struct Foreign {
  std::string_view sign;
  std::string_view in_pile;
};

// Longer signs come before those that they begin with.
constexpr Foreign kForeignSigns[] = {{"&&", "and"},     {"&", "and"},
                                     {"||", "or"},      {"|", "or"},
                                     {"!", "not"},      {"∧", "and"},
                                     {"∨", "or"},       {"¬", "not"},
                                     {"…", ".."},       {"²", "** 2"},
                                     {"³", "** 3"},     {"∈", "in"},
                                     {"√", "isqrt(n)"}, {"?", "a if condition else b"}};

constexpr std::u32string_view kOtherQuotes = U"'`“”„«»‘’";

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

// U+00AD, for a character that may be invisible.
std::string CodeOf(char32_t character) {
  std::string digits;
  for (; character != 0 || digits.size() < 4; character /= 16) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[character % 16]);
  }
  return "U+" + digits;
}

Diagnostic WrongEncoding(Span span, std::string_view whole) {
  const bool has_zeros = whole.find('\0') != std::string_view::npos;
  return {Text(msg::kTextNotUtf8, has_zeros ? "UTF-16" : "Windows-1251"), span, {msg::kSaveAsUtf8}};
}

Diagnostic NumberGluedToName(const Token& token) {
  const size_t digits = token.text.find_first_not_of("0123456789_");
  if (digits == std::string::npos) {
    return {Text(msg::kMalformedNumber, token.text), token.span, {}, "1_000_000"};
  }
  const std::string number = token.text.substr(0, digits);
  const std::string name = token.text.substr(digits);
  if (name.size() > 1 && (name[0] == 'e' || name[0] == 'E') && IsDigit(name[1])) {
    return {Text(msg::kMalformedNumber, token.text),
            token.span,
            {},
            (number == "1" ? "" : number + " * ") + "10 ** " + name.substr(1)};
  }
  return {msg::kMultiplicationNeedsStar, token.span, {}, number + " * " + name};
}

Diagnostic StrayDot(Span span, std::string_view before, std::string_view rest) {
  if (before.ends_with("..")) {
    return {Text(msg::kSpelledOtherwise, "...", ".."), {span.begin - 2, span.end}, {}, "1..10"};
  }
  if (!before.empty() && IsDigit(before.back()) && rest.size() > 1 && IsDigit(rest[1])) {
    return {msg::kNoFractions, span, {}, "3 * h // 2"};
  }
  if (before.ends_with("math")) return {msg::kNoModules, span, {}, "isqrt(h)"};
  return {Text(msg::kStrayCharacter, ".", CodeOf('.')), span};
}

Diagnostic StrayCharacter(const Token& token, std::string_view before, std::string_view rest) {
  const char32_t character = CodePoints(token.text).front();
  const Span span = token.span;
  if (character == '/' || character == U'÷') {
    return {Text(msg::kAmbiguousDivision, token.text),
            span,
            {msg::kWaysToDivide},
            "moves //2 if h % 2 == 0"};
  }
  if (character == '^') return {msg::kAmbiguousCaret, span, {msg::kPowerOrXor}, "10 ** 6"};
  if (character == '.') return StrayDot(span, before, rest);
  if (character == '"') return {msg::kStringNotClosed, span, {}, "move \"take\": h -= 1"};
  if (kOtherQuotes.find(character) != std::u32string_view::npos) {
    return {Text(msg::kWrongQuotes, token.text), span, {}, "move \"take\": h -= 1"};
  }
  for (const auto& [sign, in_pile] : kForeignSigns) {
    if (!rest.starts_with(sign)) continue;
    return {Text(msg::kSpelledOtherwise, sign, in_pile),
            {span.begin, static_cast<uint32_t>(span.begin + sign.size())}};
  }
  const bool invisible = character < ' ' || (character >= 0x7F && character <= 0x9F) ||
                         character == 0xAD || (character >= 0x200B && character <= 0x200F) ||
                         (character >= 0x202A && character <= 0x202E) ||
                         (character >= 0x2060 && character <= 0x206F) || character == 0xFEFF;
  if (invisible) return {Text(msg::kInvisibleCharacter, CodeOf(character)), span};
  return {Text(msg::kStrayCharacter, token.text, CodeOf(character)), span};
}

}  // namespace

void RejectStray(const Sources& sources, const Token& token, Span text) {
  if (token.kind == TokenKind::kGlued) throw Failure::BadInput(NumberGluedToName(token));
  if (token.kind != TokenKind::kStray && token.kind != TokenKind::kString) return;
  const std::string_view whole = sources.TextOf(text);
  if (token.text.find(kReplacementCharacter) != std::string::npos ||
      token.text.find('\0') != std::string::npos) {
    throw Failure::BadInput(WrongEncoding(token.span, whole));
  }
  if (token.kind == TokenKind::kString) return;
  const size_t offset = token.span.begin - text.begin;
  throw Failure::BadInput(StrayCharacter(token, whole.substr(0, offset), whole.substr(offset)));
}

}  // namespace pile::syntax
