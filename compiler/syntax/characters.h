#pragma once

#include <string>
#include <string_view>

namespace pile::syntax {

inline constexpr std::string_view kReplacementCharacter = "\uFFFD";

// Valid UTF-8 with \n line ends and no BOM. What was not UTF-8 becomes kReplacementCharacter.
std::string Decode(std::string_view bytes);

// The text as the lexer sees it: ASCII of the same length in bytes, so that offsets carry over.
// A letter becomes `x`s; a pasted sign becomes the sign it looks like, after spaces; anything else
// becomes `?`s. ANTLR's lexer is many times slower outside ASCII, even in a comment.
std::string ToAscii(std::string_view text);

std::u32string CodePoints(std::string_view text);
std::string ToUtf8(char32_t character);

constexpr bool IsContinuationByte(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace pile::syntax
