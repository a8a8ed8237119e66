#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "compiler/base/span.h"

namespace pile::syntax {

// One kind for each token of grammar/Pile.g4, in its order.
enum class TokenKind : uint8_t {
#define PILE_RULE(Name)
#define PILE_TOKEN(Name, NAME, spelling) k##Name,
#include "grammar/grammar.def"
};

// By TokenKind: the token's name in lower case, which is how a keyword is spelled.
inline constexpr std::string_view kTokenNames[] = {
#define PILE_RULE(Name)
#define PILE_TOKEN(Name, NAME, spelling) spelling,
#include "grammar/grammar.def"
};

constexpr bool IsReserved(TokenKind kind) { return kind < TokenKind::kParam; }
constexpr bool OpensStatement(TokenKind kind) {
  return kind == TokenKind::kHeaps || (kind >= TokenKind::kParam && kind < TokenKind::kWhen);
}
constexpr bool OpensBracket(TokenKind kind) {
  return kind == TokenKind::kOpenRound || kind == TokenKind::kOpenSquare;
}
constexpr bool ClosesBracket(TokenKind kind) {
  return kind == TokenKind::kCloseRound || kind == TokenKind::kCloseSquare;
}

struct Token {
  TokenKind kind;
  Span span;
  std::string text;  // as Node::text, but a string keeps its quotes
};

// The keyword that `word` spells in any letter case, wherever it stands, or else kName.
TokenKind KeywordOf(std::string_view word);

}  // namespace pile::syntax
