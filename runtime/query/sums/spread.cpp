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
  for (size_t row = 0; row < totals_.size(); ++row) {
    const Total added = Wide{row == 0 ? 1 : weights[row - 1]} * times;
    totals_[row][value] += added;
    overall_[row] += added;
  }
}

void Spread::AddExtended(const Spread& shorter, size_t value, std::span<const int64_t> weights) {
  const size_t count = shorter.limit();
  Widen(std::max(count, value + 1));
  const Total* tuples = shorter.totals_[0].data();
  for (size_t row = 0; row < totals_.size(); ++row) {
    Total* own = totals_[row].data();
    const Total* theirs = shorter.totals_[row].data();
    for (size_t i = 0; i < count; ++i) own[i ^ value] += theirs[i];
    overall_[row] += shorter.overall_[row];
    if (row == 0) continue;
    overall_[row] += shorter.overall_[0] * weights[row - 1];
    for (size_t i = 0; i < count; ++i) own[i ^ value] += tuples[i] * weights[row - 1];
  }
}

void Spread::AddExtendedRoughly(const Spread& shorter, size_t value,
                                std::span<const int64_t> weights, size_t wanted) {
  Widen((wanted | 1) + 1);
  const size_t needed = wanted ^ value;
  for (size_t row = 0; row < totals_.size(); ++row) {
    const auto extended = [&](Total count, Total own) {
      return row == 0 ? count : own + count * weights[row - 1];
    };
    const Total all = extended(shorter.overall_[0], shorter.overall_[row]);
    const Total hits = needed < shorter.limit()
                           ? extended(shorter.totals_[0][needed], shorter.totals_[row][needed])
                           : 0;
    totals_[row][wanted] += hits;
    totals_[row][wanted ^ 1] += all - hits;
    overall_[row] += all;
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
