#pragma once

#include <vector>

#include "compiler/ir/module.h"

namespace pile::ir {

// `for var in expr`, or `if expr` when there is no variable.
struct Clause {
  Var var;
  Expr expr;

  bool is_loop() const { return var.present(); }
  bool operator==(const Clause&) const = default;
};

// Gives one row of integers for each way through the clauses.
struct Branch {
  std::vector<Clause> clauses;
  std::vector<Expr> outputs;
};

// What an executor runs: from one row of inputs, read as slots, to the rows of all its branches,
// which have equally many outputs.
struct Routine {
  int inputs = 0;
  std::vector<Branch> branches;

  // One row out for each row in.
  static Routine Of(int inputs, std::vector<Expr> outputs) {
    return {inputs, {{{}, std::move(outputs)}}};
  }
};

}  // namespace pile::ir
