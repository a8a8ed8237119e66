#pragma once

#include <optional>

#include "compiler/analysis/independence.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/spans/span_reader.h"
#include "runtime/solve/sums/value_counts.h"

namespace pile::solve {

// Fills a table by sliding the spans that a heap's moves reach, so a long span costs only as much
// as its ends move.
class SpanSweep {
 public:
  SpanSweep(SpanReader reader, GrundyTable& table, exec::Budget& budget);

  // As RuleSweep::Step.
  bool Step(int64_t size);

 private:
  // Returns how many heaps entered or left.
  int64_t Slide(SpanReader::Cells& span, SpanReader::Cells next);

  SpanReader reader_;
  GrundyTable& table_;
  exec::Budget& budget_;
  std::vector<SpanReader::Cells> spans_;
  ValueCounts values_;
};

// The spans of a rule, if it has any worth finding and that technique is allowed.
std::optional<analysis::Spans> SpansOf(ir::Module& module, const analysis::HeapRule& rule,
                                       std::span<const int64_t> constants, int64_t largest_heap,
                                       const Tuning& tuning);

}  // namespace pile::solve
