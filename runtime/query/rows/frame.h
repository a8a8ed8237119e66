#pragma once

#include <map>
#include <optional>
#include <vector>

#include "runtime/query/method.h"
#include "runtime/solve/dense/layout/grid.h"

namespace pile::query::rows {

// A task's starts laid over the rows of a table. One of its loops runs along a row, and the values
// of the others pick the row. Expressions over the frame read these inputs:
//
//   | the other loops | the level | the cell |
struct Frame {
  // Nothing if no loop runs along the rows.
  static std::optional<Frame> Of(const Inquiry& inquiry, const solve::dense::Grid& grid);

  ir::Expr Over(ir::Module& module, ir::Expr of_task) const;
  int level_input() const { return static_cast<int>(box.size()) - 2; }

  analysis::Box box;
  ir::Branch rows;                    // with no inputs, gives the inputs for each row
  ir::Expr is_start;                  // the cell is a start that the task keeps
  std::vector<ir::Expr> coordinates;  // of the row
  // 1 or -1 if the task's order goes along the cells, up or down, row by row; otherwise 0.
  int order = 0;
  std::map<ir::Expr, ir::Expr> replacements;
};

}  // namespace pile::query::rows
