#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "compiler/ir/task.h"

namespace pile::query {

// Counts and sums are kept wider than an answer, so that their order cannot matter.
__extension__ using Wide = __int128;

// Ten million values are 80 MB of text and about 1 GB while they are gathered.
inline constexpr int64_t kMaxAnswerCells = 10'000'000;

// Throws a Failure for an answer of more cells than that.
void CheckAnswerLength(double cells, Span span);

// A number, or the word for a winner.
ir::Cell CellOf(const ir::Shown& shown, int64_t value);

// The running value of one aggregate over integers: any but argmin and argmax.
class Accumulator {
 public:
  explicit Accumulator(const ir::Item& item);

  // `times` starts give this value. Count ignores the value.
  void Add(int64_t value, Wide times = 1);
  // One start for each value.
  void Add(std::span<const int64_t> values);

  // The item's part of the row. Throws a Fault if it does not fit 64 bits.
  std::vector<ir::Cell> Finish() const;
  // Whether an `exactly` has found another number of values.
  bool miscounted() const;
  // Whether the result stays as it is, given that all later values are `from` or greater (less).
  bool SettledAbove(int64_t from) const;
  bool SettledBelow(int64_t from) const;

 private:
  void Multiply(int64_t value, Wide times);
  void Keep(int64_t value);

  const ir::Item* item_;
  Wide total_;  // the count, sum, product, least or greatest value, or truth of `all`
  bool any_ = false;
  bool overflow_ = false;
  std::set<int64_t> kept_;
};

}  // namespace pile::query
