#include "runtime/query/sums/spread.h"

#include <algorithm>
#include <bit>

#include "runtime/solve/sums/walsh.h"

namespace pile::query {

void Spread::Widen(size_t limit) {
  if (limit <= this->limit()) return;
  for (std::vector<Total>& totals : totals_) totals.resize(std::bit_ceil(limit));
}

void Spread::Add(size_t value, std::span<const int64_t> weights, int times) {
  Widen(value + 1);
  totals_[0][value] += times;
  for (size_t i = 0; i < weights.size(); ++i) totals_[1 + i][value] += Wide{weights[i]} * times;
}

void Spread::AddExtended(const Spread& shorter, size_t value, std::span<const int64_t> weights) {
  const size_t count = shorter.limit();
  Widen(std::max(count, value + 1));
  const Total* tuples = shorter.totals_[0].data();
  for (size_t row = 0; row < totals_.size(); ++row) {
    Total* own = totals_[row].data();
    const Total* theirs = shorter.totals_[row].data();
    for (size_t i = 0; i < count; ++i) own[i ^ value] += theirs[i];
    if (row == 0) continue;
    for (size_t i = 0; i < count; ++i) own[i ^ value] += tuples[i] * weights[row - 1];
  }
}

// The transform turns a convolution over xor into a product of like entries.
void Spread::Cross(Spread other) {
  Widen(other.limit());
  other.Widen(limit());
  for (size_t row = 0; row < totals_.size(); ++row) {
    solve::WalshTransform(totals_[row]);
    solve::WalshTransform(other.totals_[row]);
  }
  for (size_t i = 0; i < limit(); ++i) {
    for (size_t row = 1; row < totals_.size(); ++row) {
      totals_[row][i] =
          totals_[row][i] * other.totals_[0][i] + totals_[0][i] * other.totals_[row][i];
    }
    totals_[0][i] *= other.totals_[0][i];
  }
  for (std::vector<Total>& totals : totals_) {
    solve::WalshTransform(totals);
    for (Total& total : totals) total = static_cast<Wide>(total) >> std::countr_zero(limit());
  }
}

}  // namespace pile::query
