#pragma once

#include <array>

#include "compiler/analysis/row_set.h"
#include "runtime/solve/dense/cells/scratch.h"
#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/dense/rows/row_values.h"

namespace pile::solve::dense {

// A RowSet at work: its cells in each row of the batch that `values` last evaluated.
class RowMask {
 public:
  // The set matters only in rows where `given` holds.
  RowMask(const analysis::RowSet& set, RowValues& values, const Axis& inner, ir::Expr given);
  RowMask(const analysis::RowSet& set, RowValues& values, const Axis& inner)
      : RowMask(set, values, inner, values.module().Const(1)) {}

  bool is_span() const { return kind_ == analysis::RowSet::Kind::kSpan; }
  Run Hull(size_t row) const {
    return {inner_->FirstFrom((*values_)[first_][row]), inner_->FirstFrom((*values_)[end_][row])};
  }

  // Which cells of `run`, a part of the hull no longer than a tile, are in the set. Bits outside
  // the run mean nothing. The mask lasts until the pool takes it back.
  Mask Within(size_t row, Run run, MaskPool& pool) {
    return is_span() ? nullptr : Build(row, run, pool);
  }

 private:
  using Pattern = std::array<uint64_t, analysis::kMaxPeriod / kWord>;

  Mask Build(size_t row, Run run, MaskPool& pool);
  Mask Combine(size_t row, Run run, MaskPool& pool);
  Mask Repeat(size_t row, Run run, MaskPool& pool);
  void WritePattern(const Pattern& bits_of_period, Run run, uint64_t* bits) const;
  Mask TestEach(size_t row, Run run, MaskPool& pool);

  analysis::RowSet::Kind kind_;
  RowValues* values_;
  const Axis* inner_;
  int first_;
  int end_;
  std::vector<RowMask> parts_;
  int64_t period_;
  std::vector<int> pattern_;
  // Rows share few patterns. Each is kept from x = 0 on, a period longer than any run.
  std::vector<std::pair<Pattern, std::vector<uint64_t>>> repeated_;
  std::unique_ptr<exec::Kernel> test_;
  std::vector<int32_t> passed_;
};

}  // namespace pile::solve::dense
