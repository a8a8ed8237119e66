#pragma once

#include <cstdint>
#include <vector>

#include "compiler/analysis/interval.h"
#include "compiler/base/message.h"
#include "compiler/ir/task.h"
#include "runtime/exec/context.h"

namespace pile::report {

// One side of a map: the values of one of a task's loops.
struct Axis {
  Text name;
  std::vector<int64_t> ticks;  // ascending, and at least one
  bool has_gaps = false;       // the loop's own list tells which ticks are starts
  bool clipped = false;        // there is more to see beyond the last tick
};

Axis AxisOver(Text name, analysis::Interval range);

// The values of the task's loop, or the first of them if there are too many to draw.
Axis AxisOfLoop(ir::Module& module, const ir::Task& task, exec::Context& context, size_t loop);

// For a task whose loops are heaps, of which the file's starts have the sizes `usual`. If the game
// ends once that heap is large, the axis runs up to there; otherwise from 0 to the usual size.
Axis AxisOfHeap(ir::Module& module, const ir::Task& task, exec::Context& context, size_t loop,
                analysis::Interval usual);

}  // namespace pile::report
