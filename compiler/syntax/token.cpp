#include "compiler/syntax/token.h"

#include <algorithm>

#include "compiler/syntax/spelling.h"

namespace pile::syntax {

TokenKind KeywordOf(std::string_view word) {
  const auto keywords = std::span(kTokenNames).first(static_cast<size_t>(TokenKind::kWhen) + 1);
  const auto found = std::ranges::find(keywords, LowerCase(word));
  return found == keywords.end() ? TokenKind::kName
                                 : static_cast<TokenKind>(found - keywords.begin());
}

}  // namespace pile::syntax
