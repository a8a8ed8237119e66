#pragma once

#include <string>

#include "compiler/ir/task.h"

namespace pile::ir {

// The text that `pilec ir` shows. Large shared operands are named once, as `%1 = ...`.
std::string Print(const Module& module, Expr expr);
std::string Print(const Module& module, const Task& task);

}  // namespace pile::ir
