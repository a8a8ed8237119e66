#pragma once

// A branch's clauses, restated as one expression.

#include <span>

#include "compiler/ir/routine.h"

namespace pile::ir {

// The items of `list` for each way through the clauses.
Expr Comprehension(Module& module, std::span<const Clause> clauses, Expr list);

// Whether there is a way through the clauses on which `holds`. It stops at the first.
Expr SomeWay(Module& module, std::span<const Clause> clauses, Expr holds);
Expr SomeWay(Module& module, std::span<const Clause> clauses);

}  // namespace pile::ir
