#pragma once

#include <memory>

#include "compiler/analysis/spans.h"
#include "runtime/solve/engine.h"

namespace pile::solve {

struct SpanPlan {
  analysis::Box box;  // of what play can reach; every slot but the heap has one value
  // For each direction that the moves might keep to. Filling the table proves or refutes it.
  std::vector<analysis::Spans> orders;
  bool needs_scores = false;

  double bytes() const;
};

// Null if the rules fault somewhere in the box, or its heaps have no order after all.
std::unique_ptr<Solution> SolveBySpans(const Problem& problem, const SpanPlan& plan);

}  // namespace pile::solve
