#pragma once

#include <optional>
#include <vector>

#include "compiler/ir/module.h"

namespace pile::ir {

// The operands of a chain of `and`, in order and each once.
std::vector<Expr> Conjuncts(const Module& module, Expr condition);

// The item of a list that plainly has just one.
std::optional<Expr> OnlyItem(const Module& module, Expr list);

// The items of a literal list or of a constant range, if there are at most `most`.
std::optional<std::vector<Expr>> KnownItems(Module& module, Expr list, size_t most);

}  // namespace pile::ir
