#pragma once

#include <vector>

#include "compiler/base/sources.h"
#include "compiler/syntax/token.h"

namespace pile::syntax {

// Turns the lexer's tokens into the parser's, by settling what depends on context: which words
// are keywords, where statements end, which `if` has an `else` and which `and` joins effects.
// Text from the command line is one phrase, with no statements. Throws a Failure for a stray
// character or an unmatched bracket.
std::vector<Token> Lay(const Sources& sources, std::vector<Token> lexed, Span text,
                       bool has_statements);

}  // namespace pile::syntax
