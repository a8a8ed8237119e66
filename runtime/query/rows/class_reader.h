#pragma once

#include <memory>
#include <vector>

#include "runtime/query/accumulator.h"
#include "runtime/query/rows/frame.h"
#include "runtime/solve/dense/rows/row_mask.h"
#include "runtime/solve/dense/selection.h"

namespace pile::query::rows {

// A task restated over the frame for the starts of one score class.
struct ClassTask {
  solve::dense::ScoreClass scores;
  analysis::RowSet kept;         // the starts that satisfy `where`
  std::vector<ir::Expr> values;  // for each item
};

// One start that a plain task shows.
struct ShownStart {
  int64_t cell;
  std::vector<int64_t> values;
};

// Adds the starts of one class to the items. A value that is linear in the cell and the level
// comes from sums and extremes over whole words; any other is computed for each start.
class ClassReader {
 public:
  ClassReader(const ir::Task& task, const ClassTask& known, const solve::dense::SolvedTable& table,
              solve::dense::RowValues& values);

  // `row` is in the batch that the values last evaluated, and `number` in the table. An aggregate
  // task adds to `totals`, and a plain one to `shown`.
  // Of a long row it takes the stretches that are `turn` modulo `turns`.
  void Read(size_t row, int64_t number, int turn, int turns, std::vector<Accumulator>& totals,
            std::vector<ShownStart>& shown);

 private:
  // base + per_cell * cell + per_level * level.
  struct LinearItem {
    size_t index;
    int base;  // a column
    int64_t per_cell;
    int64_t per_level;
  };

  void AddLinear(const LinearItem& item, int64_t base, int64_t count, Accumulator& total);
  void AddOneByOne(size_t row, std::vector<Accumulator>& totals, std::vector<ShownStart>& shown);

  const ir::Task& task_;
  const solve::dense::RowValues& values_;
  solve::dense::RowMask kept_;
  solve::dense::Selection selection_;
  solve::dense::MaskPool pool_{solve::dense::Selection::kMaxCells};
  std::vector<LinearItem> linear_;
  std::vector<size_t> others_;
  std::unique_ptr<exec::Kernel> others_kernel_;
  solve::Columns starts_;
  solve::Columns results_{0};
};

}  // namespace pile::query::rows
