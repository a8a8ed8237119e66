#pragma once

#include <map>
#include <string>

#include "compiler/sema/effort.h"
#include "compiler/sema/library.h"

namespace pile::sema {

struct Builtin;

// Exactly one of the two is set.
struct Meaning {
  const Symbol* symbol = nullptr;
  const Builtin* builtin = nullptr;
};

// Looks names up: in the scope by their exact spelling, then in any letter case among the
// built-in names and in the library.
class Names {
 public:
  Names(Sources& sources, Effort& effort) : sources_(sources), effort_(effort), library_(sources) {}

  // Both throw, with a guess at what was meant, if there is no such name.
  Meaning Resolve(const Node& name, const Scope& scope);
  const Symbol& ResolveRule(const Node& name, const Scope& scope);

  // Checks that a def or rule names only what exists and is not recursive. Its types depend on
  // its arguments, so they are checked at each use.
  void CheckDefinition(const Symbol& symbol);

 private:
  enum class Progress { kUnderWay, kDone };

  void CheckNames(const Node& node, const Scope& scope);
  void CheckUse(const Symbol* symbol, Span span);

  const Sources& sources_;
  Effort& effort_;
  Library library_;
  std::map<const Symbol*, Progress> checked_;
};

// The source line of `span`, with that part replaced: the user's own statement, put right.
std::string LineWith(const Sources& sources, Span span, std::string_view replacement);

}  // namespace pile::sema
