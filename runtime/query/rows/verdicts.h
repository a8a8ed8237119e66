#pragma once

#include <optional>
#include <vector>

#include "compiler/ir/task.h"
#include "runtime/solve/dense/selection.h"

namespace pile::query::rows {

// Whether every question of the task is about the outcome, level or Grundy value of the start
// itself, with constant bounds.
bool AsksOnlyAboutStart(const ir::Module& module, const ir::Task& task);

// Classes that cover the table's scores, in each of which every such question but `level` has one
// answer, and so has each comparison of `level` with a constant.
std::vector<solve::dense::ScoreClass> ScoreClasses(const ir::Module& module, const ir::Task& task,
                                                   const solve::dense::SolvedTable& table);

// The expression for starts of that class, with `level` in place of a level that is not fixed.
ir::Expr GivenClass(ir::Module& module, ir::Expr expr, solve::dense::ScoreClass known,
                    ir::Expr level);

}  // namespace pile::query::rows
