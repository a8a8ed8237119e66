#pragma once

#include <vector>

#include "compiler/ir/task.h"
#include "compiler/sema/context.h"

namespace pile::sema {

// One item of a task: an aggregate or a plain expression.
ir::Item LowerItem(const Node& node, const Context& context);

// Checks the items against each other and against the task's loops, and leaves `count` bare.
void FinishItems(ir::Task& task, const ir::Module& module);

// The row of an `expect` clause.
std::vector<ir::Cell> LowerExpected(const Node& clause);

}  // namespace pile::sema
