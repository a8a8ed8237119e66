#pragma once

#include <optional>

#include "compiler/analysis/along_axis.h"

namespace pile::analysis {

// x >= value, or x <= value, where the value does not read x.
struct AxisBound {
  bool is_least;
  ir::Expr value;
};

// What a condition in normal form says, if it is an inequality that is linear in x.
std::optional<AxisBound> BoundOnAxis(AlongAxis& axis, ir::Expr condition);

// The same condition with one operation fewer between the comparison and x: `x // 3 >= t` becomes
// `x >= 3 * t`, and `min(x, a) >= t` becomes `x >= t and a >= t`.
// The result may lack a fault of the operation, such as `isqrt` of a negative number. With
// `keep_faults`, an operation that could have one is left alone.
std::optional<ir::Expr> PeelComparison(AlongAxis& axis, ir::Expr condition, bool keep_faults);

// `value` as "`then` if `condition` else `otherwise`", for a conditional, min, max or abs.
struct Cases {
  ir::Expr condition;
  ir::Expr then;
  ir::Expr otherwise;
};
std::optional<Cases> CasesOf(ir::Module& module, ir::Expr value);

}  // namespace pile::analysis
