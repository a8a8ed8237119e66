#pragma once

#include "compiler/ir/bag_pool.h"
#include "runtime/exec/budget.h"

namespace pile::exec {

// BagPool::Intern, with the pool's growth counted against the budget for the rest of the run.
inline int64_t InternBag(ir::BagPool& bags, Budget& budget, std::span<const int64_t> heaps) {
  const size_t before = bags.bytes();
  const int64_t bag = bags.Intern(heaps);
  if (const size_t after = bags.bytes(); after > before) budget.Reserve(after - before);
  return bag;
}

}  // namespace pile::exec
