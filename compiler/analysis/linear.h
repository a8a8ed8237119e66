#pragma once

#include <map>
#include <optional>

#include "compiler/ir/module.h"

namespace pile::analysis {

// constant + the sum of coefficient * atom, where an atom is any integer expression that is not
// itself a sum or a multiple. No coefficient is 0.
struct Linear {
  std::map<ir::Expr, int64_t> terms;
  int64_t constant = 0;

  int64_t CoefficientOf(ir::Expr atom) const;
  // Adds factor * other; false if a number would not fit, and then this form is spoilt.
  bool Add(const Linear& other, int64_t factor);
  bool operator==(const Linear&) const = default;
};

// `expr` should be in normal form, or atoms that are spelled differently stay apart.
Linear Linearize(const ir::Module& module, ir::Expr expr);
ir::Expr ToExpr(ir::Module& module, const Linear& form);

// The value of `var` for which `expr` is `wanted`, if `expr` adds or subtracts it once.
std::optional<ir::Expr> SolveFor(ir::Module& module, ir::Var var, ir::Expr expr, ir::Expr wanted);

// One spelling for many: no spans; sums collected; operands of commutative operations sorted;
// every order comparison `0 <= sum`, every equality `0 == sum` or `0 != sum`. The value is the
// same wherever neither form faults, but one may overflow where the other does not.
ir::Expr Normalize(ir::Module& module, ir::Expr expr);

// Goes on from Normalize to reorder `and` and `or` and to rename bound variables. Equal
// fingerprints mean equal values; the result is only for comparing, never for running.
ir::Expr Fingerprint(ir::Module& module, ir::Expr expr);

}  // namespace pile::analysis
