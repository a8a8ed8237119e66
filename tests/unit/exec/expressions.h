#pragma once

#include <functional>

#include "compiler/ir/routine.h"

namespace pile::exec {

// Short ways to write the tests' expressions.
class Expressions {
 protected:
  ir::Expr N(int64_t value) { return module_.Const(value); }
  ir::Expr Do(ir::Op op, std::vector<ir::Expr> operands) {
    return module_.Make(op, std::move(operands));
  }
  // [item(k) for k in first..last]
  ir::Expr Each(ir::Expr first, ir::Expr last, const std::function<ir::Expr(ir::Expr)>& item) {
    const ir::Var var = module_.NewVar();
    return module_.For(var, Do(ir::Op::kRange, {first, last}),
                       module_.List({item(module_.Read(var))}));
  }
  // One branch: k and a for k in 1..a.
  ir::Routine CountUp() {
    const ir::Var var = module_.NewVar();
    return {2, {{{{var, Do(ir::Op::kRange, {N(1), a_})}}, {module_.Read(var), a_}}}};
  }

  ir::Module module_;
  const ir::Expr a_ = module_.Slot(0);
  const ir::Expr b_ = module_.Slot(1);
};

}  // namespace pile::exec
