#pragma once

#include <span>
#include <string>

#include "compiler/sema/context.h"

namespace pile::sema {

// A `move`, an item of `moves` or an `each move`, taken apart.
struct WrittenMove {
  explicit WrittenMove(const Node& move);

  bool is_pass() const { return effects.size() == 1 && effects[0].kind == Kind::kPassEffect; }
  // Then the effects are a sign and a value, for the heap `h`.
  bool is_short() const { return node.kind == Kind::kShortMove && !is_pass(); }

  const Node& node;
  std::string label;
  std::span<const Node> effects;
  std::span<const Node> clauses;
};

// Throws if a `moves` statement can be read in two ways.
void RejectAmbiguousMoves(const Node& statement, const Context& context);

}  // namespace pile::sema
