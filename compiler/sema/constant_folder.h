#pragma once

#include <functional>
#include <map>
#include <vector>

#include "compiler/ir/module.h"

namespace pile::sema {

// Computes the expressions of a module that read nothing, and knows how deep each one is.
class ConstantFolder {
 public:
  ConstantFolder(ir::Module& module, std::function<void()> on_step)
      : module_(module), on_step_(std::move(on_step)) {}

  // A variable for a task's loop. Any other variable must be made before what it is bound in.
  ir::Var NewTaskVar();

  int Depth(ir::Expr expr) { return FactsOf(expr).depth; }
  bool ReadsNothing(ir::Expr expr) { return FactsOf(expr).oldest_free_var == kNone; }

  // The value of `expr` as a constant or a list of constants. It stays as it is if it reads
  // something, or is a range or a list too long to spell out. Throws ir::Fault.
  ir::Expr Compute(ir::Expr expr);
  // The same where it is only an optimisation: what faults or takes long is left to run time.
  ir::Expr ComputeIfCheap(ir::Expr expr);

 private:
  static constexpr int32_t kNone = INT32_MAX;
  static constexpr int32_t kOutside = -1;  // a slot, a task's variable or the solver

  // An enclosing loop's variable is older than those of the loops inside it, so a loop reads
  // nothing from outside if the oldest variable read in it is its own.
  struct Facts {
    int32_t depth = 1;
    int32_t oldest_free_var = kNone;
  };

  // A unit buys some thousands of the evaluator's steps: a few seconds in all.
  static constexpr int kFuel = 4096;

  const Facts& FactsOf(ir::Expr expr);
  ir::Expr Evaluate(ir::Expr expr, int* fuel);

  ir::Module& module_;
  std::function<void()> on_step_;
  std::vector<Facts> facts_;  // by node
  std::map<ir::Expr, ir::Expr> computed_;
  int optional_fuel_ = kFuel;
  size_t items_left_ = 500'000;  // for literal lists, at about 150 bytes each
};

}  // namespace pile::sema
