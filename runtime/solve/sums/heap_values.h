#pragma once

#include <optional>
#include <vector>

#include "runtime/solve/sums/form_sweep.h"
#include "runtime/solve/sums/period.h"
#include "runtime/solve/sums/rule_sweep.h"
#include "runtime/solve/sums/span_sweep.h"
#include "runtime/solve/sums/sparse_walk.h"

namespace pile::solve {

// How far to look for a period that may not exist.
struct Effort {
  // Above the 20 million that .354 needs, the most among the solved octal games of three digits.
  int64_t heaps = int64_t{1} << 25;
  double cycles = 1e10;  // a few seconds
};

// The Grundy values of single heaps under one rule and one choice of params, found on demand: from
// a proved period, from a table, or by walking just what a heap can reach.
class HeapValues {
 public:
  struct Source {
    HeapOptions& options;
    std::vector<int64_t> constants;
    std::optional<analysis::TakeAndBreak> form;
    // For heaps up to `early_most`: taking up to a million is taking any amount there.
    std::optional<analysis::TakeAndBreak> early_form;
    int64_t early_most = 0;
    std::optional<SpanReader> spans;  // if there is no form
    int64_t largest_heap;             // that is likely to be asked about
    bool bounded;                     // whether growth is known to end
  };

  HeapValues(Source source, exec::Budget& budget, const Tuning& tuning);

  // Xors each heap's value into `values`. False if a heap may cycle or never end.
  bool XorInto(std::span<const int64_t> heaps, int64_t* values);
  // Lengthens the table until a period is proved or the effort is spent.
  const std::optional<Period>& SeekPeriod(Effort effort);

  const std::optional<analysis::TakeAndBreak>& form() const { return source_.form; }
  std::span<const uint32_t> table() const { return table_.values(); }

 private:
  bool Covers(int64_t heap) const { return heap < table_.size() || period_; }
  int64_t Lookup(int64_t heap) const;
  std::optional<int64_t> Find(int64_t heap);
  void Extend(int64_t size, double most_work);
  void Step(int64_t size);
  int64_t EndOfRules() const;
  double work() const { return rule_sweep_.work() + (form_sweep_ ? form_sweep_->work() : 0); }

  Source source_;
  exec::Budget& budget_;
  const Tuning& tuning_;
  GrundyTable table_;
  RuleSweep rule_sweep_;
  std::optional<SpanSweep> span_sweep_;
  std::optional<FormSweep> early_sweep_;
  std::optional<FormSweep> form_sweep_;
  SparseWalk walk_;
  std::optional<Period> period_;
  int64_t next_proof_ = 0;  // the size of the table at which to try again
  bool table_is_stuck_ = false;
};

}  // namespace pile::solve
