#pragma once

#include <span>

#include "compiler/ir/task.h"
#include "runtime/report/positions/document.h"
#include "runtime/solve/engine.h"

namespace pile::report {

// Adds a written solution of each task: the levels that it needs and that the task before has not
// built, the check of the answer, and why its neighbours fail. Throws if a task has no answer.
// `patience` is as in Judge.
void SolveInWriting(Document& document, ir::Module& module, std::span<const ir::Task> tasks,
                    exec::Context& context, const solve::Tuning& tuning, double patience);

}  // namespace pile::report
