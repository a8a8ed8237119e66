#pragma once

#include <span>

#include "compiler/ir/task.h"
#include "runtime/report/positions/document.h"

namespace pile::report {

// Adds the start, the moves and the endings of the task's game in plain words, together with what
// the language takes for granted.
void DescribeRules(Document& document, ir::Module& module, const ir::Task& task);

// Adds what each task asks. `whole` is the task over the file's own starts.
void DescribeTasks(Document& document, ir::Module& module, const ir::Task& whole,
                   std::span<const ir::Task> tasks);

}  // namespace pile::report
