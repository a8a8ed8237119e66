#pragma once

#include <optional>

#include "compiler/ir/module.h"

namespace pile::ir {

// A simpler expression with the value of `node`, if there is an obvious one. It may drop an
// operand, and so a fault, on which the value does not depend.
std::optional<Expr> Simplify(Module& module, const Node& node);

}  // namespace pile::ir
