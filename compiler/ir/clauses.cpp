#include "compiler/ir/clauses.h"

#include <ranges>

namespace pile::ir {

Expr Comprehension(Module& module, std::span<const Clause> clauses, Expr list) {
  for (const Clause& clause : std::views::reverse(clauses)) {
    list = clause.is_loop() ? module.For(clause.var, clause.expr, list)
                            : module.Select(clause.expr, list, module.List({}));
  }
  return list;
}

Expr SomeWay(Module& module, std::span<const Clause> clauses, Expr holds) {
  for (const Clause& clause : std::views::reverse(clauses)) {
    holds = clause.is_loop()
                ? module.Make(Op::kAny, {module.For(clause.var, clause.expr, module.List({holds}))})
                : module.And(clause.expr, holds);
  }
  return holds;
}

Expr SomeWay(Module& module, std::span<const Clause> clauses) {
  return SomeWay(module, clauses, module.Const(1));
}

}  // namespace pile::ir
