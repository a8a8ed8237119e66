#pragma once

#include <cstdint>
#include <vector>

#include "compiler/ir/task.h"

namespace pile::report {

// The values of a task's loops.
using Params = std::vector<int64_t>;

// `S = 15`, `K = 3, S = 15`.
Text ParamsText(const ir::Task& task, const Params& params);

// Whether two tasks play one game from the same positions.
bool SameStarts(ir::Module& module, const ir::Task& a, const ir::Task& b);

}  // namespace pile::report
