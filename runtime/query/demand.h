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

// What the task will ask of a solver. The depth counts from the starts, so a question inside
// `some_move` is one deeper. The count of starts is infinite for an open range.
solve::Demand DemandOf(const ir::Module& module, const ir::Task& task, const Window& window = {});

}  // namespace pile::query
