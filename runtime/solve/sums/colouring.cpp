#include "runtime/solve/sums/colouring.h"

#include <algorithm>
#include <vector>

#include "runtime/solve/sums/walsh.h"

namespace pile::solve {

Colouring::Colouring(std::span<const uint16_t> values, uint32_t limit,
                     std::span<const analysis::TakeAndBreak::Split> splits) {
  // If all splits take amounts of one parity, the parity of heap + amount adds up like one more bit
  // of the value.
  const int64_t shift = splits[0].amount % 2;
  const bool alike =
      std::ranges::all_of(splits, [&](const auto& split) { return split.amount % 2 == shift; });
  std::vector<int64_t> counts(size_t{2} * limit);
  for (int64_t heap = 0; heap < std::ssize(values); ++heap) {
    ++counts[values[heap] + (heap + shift) % 2 * limit];
  }
  // For each mask, the rare heaps less the common ones.
  WalshTransform(counts);
  counts.resize(alike ? 2 * limit : limit);
  const auto best = static_cast<uint32_t>(std::ranges::min_element(counts) - counts.begin());
  mask_ = best % limit;
  if (mask_ == 0) return;
  if (best >= limit) {
    parity_mask_ = 1;
    shift_ = shift;
  } else {
    kept_ = (mask_ & -mask_) - 1;
  }
}

}  // namespace pile::solve
