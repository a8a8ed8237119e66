#pragma once

#include <vector>

#include "compiler/sema/program.h"
#include "runtime/report/positions/map/axis.h"

namespace pile::cli {

// What a map varies: the loops of a task, which are the file's params or stand for heaps.
struct MapSubject {
  ir::Task task;
  std::vector<Text> names;  // one for each loop
  // If the loops are heaps, their sizes at the file's own starts.
  std::vector<analysis::Interval> usual_heaps;
  std::optional<std::vector<int64_t>> leading_heaps;  // as in LevelMap
  Text fixed;                                         // the start, unless the names tell all
};

// Two heaps, if the game has just two; otherwise its one or two params; otherwise its last heaps.
// `own` is the task over the file's own starts. Throws if nothing suits.
MapSubject ChooseSubject(sema::Program& program, exec::Context& context, const ir::Task& own,
                         bool by_params);

report::Axis UsualAxis(ir::Module& module, exec::Context& context, const MapSubject& subject,
                       size_t loop);

}  // namespace pile::cli
