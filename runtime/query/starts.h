#pragma once

#include <cstdint>
#include <vector>

#include "compiler/ir/task.h"
#include "runtime/exec/context.h"

namespace pile::query {

// A condition on the slots: whether the task looks at this start, rather than skip it as finished.
// One beyond an `unknown` fence is not finished.
ir::Expr KeepsStart(ir::Module& module, const ir::Task& task);

struct Start {
  std::vector<int64_t> position;  // the game's slots
  std::vector<int64_t> params;    // one for each of the task's loops
};

// The task's first `most` starts in order, finished ones included; `where` is not tested. Throws a
// Failure for a negative heap or a broken assertion.
std::vector<Start> ListStarts(ir::Module& module, const ir::Task& task, exec::Context& context,
                              size_t most);

}  // namespace pile::query
