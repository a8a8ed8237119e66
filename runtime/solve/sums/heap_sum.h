#pragma once

#include <map>
#include <memory>
#include <vector>

#include "compiler/analysis/independence.h"
#include "runtime/solve/engine.h"
#include "runtime/solve/sums/heap_values.h"

namespace pile::solve {

// The Grundy values of a game whose heaps are independent.
class HeapSum {
 public:
  HeapSum(const Problem& problem, analysis::Sum sum);

  // False if it cannot say: a heap may cycle or never end, or a param is outside the demand.
  bool Values(exec::Batch positions, int64_t* values);
  // The values of the heap in this slot, or of each heap of a bag. `constants` are the slots after
  // the heaps. Valid until it is asked about other constants.
  HeapValues& OfSlot(int slot, const std::vector<int64_t>& constants);

 private:
  bool XorRun(exec::Batch positions, size_t first, size_t count, int64_t* values);
  bool XorBags(std::span<const int64_t> bags, HeapValues& heaps, int64_t* values);

  ir::Module& module_;
  exec::Context& context_;
  const Tuning& tuning_;
  bool is_bag_;
  analysis::Sum sum_;
  analysis::Box constants_;
  int64_t largest_heap_;
  bool bounded_;
  std::vector<HeapOptions> options_;  // for each rule
  std::map<std::vector<int64_t>, std::vector<std::unique_ptr<HeapValues>>> by_constants_;
  std::vector<int64_t> bag_heaps_;
  std::vector<int64_t> bag_values_;
};

// In any start.
int64_t LargestHeap(const Problem& problem);

// The form of a rule, if it has one and that technique is allowed.
std::optional<analysis::TakeAndBreak> FormOf(const ir::Module& module,
                                             const analysis::HeapRule& rule,
                                             std::span<const int64_t> constants,
                                             const Tuning& tuning);

}  // namespace pile::solve
