#pragma once

#include <optional>

#include "compiler/analysis/take_and_break.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/split_blocks.h"
#include "runtime/solve/sums/value_counts.h"

namespace pile::solve {

// Continues the table of a take-and-break game from its form, without running the rules.
class FormSweep {
 public:
  // The table already has the heaps below `form.from`.
  FormSweep(const analysis::TakeAndBreak& form, GrundyTable& table, exec::Budget& budget,
            const Tuning& tuning);

  // Adds some heaps below `size`, for a millisecond or so.
  void Step(int64_t size);
  // Roughly, the processor cycles spent so far.
  double work() const { return work_ + (blocks_ ? blocks_->work() : 0); }

 private:
  void ChooseMethod();
  uint32_t Next(int64_t heap);
  void MarkEverySplit(int64_t heap);

  void SlideRuns(int64_t heap);

  const analysis::TakeAndBreak& form_;
  GrundyTable& table_;
  exec::Budget& budget_;
  const Tuning& tuning_;
  Reached reached_;
  std::optional<SplitBlocks> blocks_;
  double work_ = 0;
  ValueCounts in_runs_;
};

}  // namespace pile::solve
