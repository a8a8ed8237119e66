#pragma once

#include <map>
#include <vector>

#include "compiler/analysis/ranges.h"
#include "compiler/ir/task.h"
#include "runtime/solve/engine.h"

namespace pile::query {

// Keeps some of a task's loop variables within intervals.
using Window = std::map<ir::Var, analysis::Interval>;

// What each of the task's loops can give, outermost first. An open range has no upper bound.
std::vector<analysis::Interval> LoopRanges(const ir::Module& module, const ir::Task& task,
                                           const Window& window = {});

// The expressions of a task that may hold questions.
std::vector<ir::Expr> QuestionRoots(const ir::Task& task);

// The depth, as in Score, that `wins_within` or `loses_within` of a level from 0 looks to.
int64_t DepthOf(ir::Op question, int64_t level);

// What the task will ask of a solver. The depth counts from the starts, so a question inside
// `some_move` is one deeper. The count of starts is infinite for an open range.
solve::Demand DemandOf(const ir::Module& module, const ir::Task& task, const Window& window = {});

}  // namespace pile::query
