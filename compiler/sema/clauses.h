#pragma once

#include <optional>
#include <vector>

#include "compiler/ir/routine.h"
#include "compiler/sema/context.h"

namespace pile::sema {

// One way through a `for` clause. A clause that stays a loop has one way; an unrolled one has a
// way for each item, with no loop.
struct Way {
  std::vector<ir::Clause> loops;
  Value value;                  // of the clause's name
  std::vector<ir::Expr> heaps;  // the indexes of the heaps that the name stands for, if any
};

// The ways through `clause`, a part of the move or comprehension `owner`. There is at least one,
// so that what follows is always checked.
std::vector<Way> WaysThrough(const Node& clause, const Node& owner, const Context& context);

// The way that loops over `list`.
Way LoopOver(ir::Module& module, ir::Expr list);

// Nothing unless `node` calls `partitions`, `subsets` or `choices`, whose items are lists.
std::optional<std::vector<Way>> WaysOfGenerator(const Node& node, const Context& context);

// The context after a `for` clause, taken by one of `ways` ways.
class InsideClause {
 public:
  InsideClause(const std::string& name, const Way& way, size_t ways, const Context& outside);
  const Context& context() const { return context_; }

 private:
  Scope scope_;
  Context context_;
};

Value LowerComprehension(const Node& node, const Context& context);

}  // namespace pile::sema
