#pragma once

#include <span>
#include <vector>

#include "compiler/base/failure.h"
#include "compiler/base/sources.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

// Explains syntax errors by what the user probably meant.
namespace pile::syntax {

// Throws a Failure if the token can stand nowhere: an unknown character, `2S`, or a string in
// another encoding. `text` is the whole text that holds it.
void RejectStray(const Sources& sources, const Token& token, Span text);

// Where the parser stopped.
struct Mismatch {
  std::span<const Token> tokens;
  size_t at = 0;
  std::vector<TokenKind> expected;
  std::vector<Kind> inside;  // the rules under way, innermost first
};

Diagnostic Explain(const Sources& sources, const Mismatch& mismatch);

}  // namespace pile::syntax
