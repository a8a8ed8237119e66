#pragma once

#include <optional>
#include <vector>

#include "runtime/solve/store/position_set.h"

namespace pile::query {

// Gives positions numbers that are equal exactly when the positions are. Small slots are packed
// side by side, and any other position gets a negative number from a hash table.
class Identities {
 public:
  explicit Identities(exec::Budget& budget) : budget_(budget) {}

  // Valid until the next call, and while the positions are.
  const int64_t* Of(exec::Batch positions);

 private:
  exec::Budget& budget_;
  std::vector<int64_t> numbers_;
  std::vector<uint64_t> excess_;  // for each position, its bits that found no room
  std::optional<solve::PositionSet> large_;
};

}  // namespace pile::query
