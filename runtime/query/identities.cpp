#include "runtime/query/identities.h"

#include <algorithm>

namespace pile::query {

const int64_t* Identities::Of(exec::Batch positions) {
  const size_t width = positions.columns.size();
  const size_t count = positions.count;
  if (width == 1) return positions.columns[0];

  const size_t bits = 63 / width;
  const uint64_t mask = (uint64_t{1} << bits) - 1;
  numbers_.assign(count, 0);
  excess_.assign(count, 0);
  for (const int64_t* const column : positions.columns) {
    for (size_t row = 0; row < count; ++row) {
      // Raised by half the field, since state may be negative.
      const uint64_t field = static_cast<uint64_t>(column[row]) + mask / 2;
      numbers_[row] = numbers_[row] << bits | static_cast<int64_t>(field & mask);
      excess_[row] |= field & ~mask;
    }
  }
  if (std::ranges::all_of(excess_, [](uint64_t excess) { return excess == 0; })) {
    return numbers_.data();
  }

  if (!large_) large_.emplace(width, budget_);
  std::vector<solve::NodeId> ids(count);
  large_->Intern(positions, ids.data());
  for (size_t row = 0; row < count; ++row) {
    if (excess_[row] != 0) numbers_[row] = ~int64_t{ids[row]};
  }
  return numbers_.data();
}

}  // namespace pile::query
