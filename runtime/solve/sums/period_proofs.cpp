#include "runtime/solve/sums/period_proofs.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

namespace pile::solve {
namespace {

using analysis::TakeAndBreak;
using Values = std::span<const uint32_t>;

// The proof of a rising period tries every move of each heap of one period.
constexpr int64_t kMaxMovesInProof = int64_t{1} << 26;

// The same period, made long enough for the rules to repeat with it too.
Period WithRules(const TakeAndBreak& form, Period period) {
  const int64_t times = std::lcm(period.length, std::ssize(form.residues)) / period.length;
  return {period.preperiod, period.length * times, period.step * times};
}

// The bound of Guy and Smith. From this heap on, each move matches one of the heap a period below:
// the larger part lies in the periodic stretch, and loses or gains a period. Where that would bring
// the parts too close, the smaller one changes instead, which needs one period more.
int64_t MovesRepeatFrom(const TakeAndBreak& form, Period period) {
  int64_t heap = std::max(form.from, period.preperiod + form.Reach()) + 2 * period.length;
  for (const TakeAndBreak::Split& split : form.splits) {
    heap = std::max(heap, 2 * std::max(period.preperiod, split.least_part) +
                              (split.least_gap > 0 ? 3 : 2) * period.length + split.amount +
                              split.least_gap);
  }
  return heap;
}

// Proves that values go on rising by a step, when any amount may be taken. By induction, for each
// heap of the last period: every lesser value is reached by a move that has a like one a period
// later, worth a step more; and no split can ever reach the heap's own value.
//
// A part below the step leaves the high bits of an xor alone, so with splits the step must be a
// power of two.
class RisingProof {
 public:
  RisingProof(const TakeAndBreak& form, Values values, Period period)
      : form_(form), values_(values), period_(period) {
    period_.preperiod = std::max(period.preperiod, form.from);
  }

  // Whether there are enough values to try, and not too many.
  bool Fits() const {
    return MovesRepeatFrom(form_, period_) + period_.length <= std::ssize(values_) &&
           period_.length * std::ssize(values_) <= kMaxMovesInProof;
  }

  bool Holds() const {
    // A value from this one on belongs to a heap that has a like one a period below.
    const int64_t regular = std::ranges::max(values_.first(period_.preperiod + period_.length)) + 1;
    for (int64_t heap = std::ssize(values_) - period_.length; heap < std::ssize(values_); ++heap) {
      if (!LesserValuesStayReached(heap, regular) || !OwnValueStaysFree(heap)) return false;
    }
    return true;
  }

 private:
  bool KeepsHighBits(int64_t part) const {
    return values_[part] == 0 ||
           (std::has_single_bit<uint64_t>(period_.step) && values_[part] < period_.step);
  }

  bool LesserValuesStayReached(int64_t heap, int64_t regular) const {
    std::vector<bool> reached(values_[heap]);
    const auto reach = [&](uint32_t value) {
      if (value < reached.size()) reached[value] = true;
    };
    const auto reach_run = [&](int64_t first, int64_t last) {
      for (int64_t rest = first; rest <= last; ++rest) reach(values_[rest]);
    };
    const auto first_free = [&] { return std::ranges::find(reached, false) - reached.begin(); };

    // What taking any amount reaches stays reached, so it covers the values with no step below.
    for (const TakeAndBreak::Run& run : form_.runs) {
      if (!run.most) reach_run(run.least_rest, heap - run.least);
    }
    if (first_free() < regular + period_.step) return false;

    for (const TakeAndBreak::Run& run : form_.runs) {
      if (run.most) reach_run(heap - *run.most, heap - run.least);
    }
    for (const TakeAndBreak::Take& take : form_.At(heap).takes) {
      if (!KeepsHighBits(take.beside)) return false;
      reach(values_[heap - take.amount] ^ values_[take.beside]);
    }
    for (const TakeAndBreak::Split& split : form_.splits) {
      for (int64_t part = split.least_part; part <= split.LastPart(heap); ++part) {
        if (KeepsHighBits(part)) reach(values_[part] ^ values_[heap - split.amount - part]);
      }
    }
    return first_free() == std::ssize(reached);
  }

  // An xor falls short of the sum by an even number. As periods are added to the parts, their low
  // bits stay, and so does the excess of the sum of their high bits over the heap's.
  bool OwnValueStaysFree(int64_t heap) const {
    const int64_t step = period_.step;
    for (const TakeAndBreak::Split& split : form_.splits) {
      if (!std::has_single_bit<uint64_t>(step)) return false;
      const int64_t sum = heap - split.amount;
      for (int64_t part = split.least_part; 2 * part <= sum; ++part) {
        const int64_t a = values_[part];
        const int64_t b = values_[sum - part];
        const int64_t excess = a / step + b / step - values_[heap] / step;
        if ((a ^ b) % step == values_[heap] % step && excess >= 0 && excess % 2 == 0) return false;
      }
    }
    return true;
  }

  const TakeAndBreak& form_;
  Values values_;
  Period period_;
};

std::optional<Period> ProveRisingPeriod(const TakeAndBreak& form, Values values) {
  const auto seen =
      FindRisingRepeat(std::ssize(values), [&](int64_t heap) { return int64_t{values[heap]}; });
  if (!seen || seen->step <= 0) return {};
  // A larger step leaves more parts below it.
  for (Period period = WithRules(form, *seen);; period.length *= 2, period.step *= 2) {
    const RisingProof proof(form, values, period);
    if (!proof.Fits()) return {};
    if (proof.Holds()) return seen;
  }
}

}  // namespace

std::optional<Period> ProvePeriod(const TakeAndBreak& form, Values values) {
  if (form.takes_any_amount()) return ProveRisingPeriod(form, values);
  const auto seen =
      FindRepeat(std::ssize(values), [&](int64_t a, int64_t b) { return values[a] == values[b]; });
  if (!seen || MovesRepeatFrom(form, WithRules(form, *seen)) > std::ssize(values)) return {};
  return seen;
}

}  // namespace pile::solve
