#include "runtime/solve/sums/sequence.h"

#include <algorithm>
#include <cstdlib>

namespace pile::solve {
namespace {

// The steps for a divisor of the period, if the values rise evenly with that period too.
std::optional<std::vector<int64_t>> StepsFor(const Sequence& sequence, int64_t period) {
  const int64_t first = sequence.preperiod();
  std::vector<int64_t> steps;
  for (int64_t i = 0; i < sequence.period(); ++i) {
    const int64_t rise = sequence.At(first + i + period) - sequence.At(first + i);
    if (i < period) steps.push_back(rise);
    if (rise != steps[i % period] || sequence.steps[i] != rise * (sequence.period() / period)) {
      return {};
    }
  }
  return steps;
}

}  // namespace

Sequence Sequence::Of(std::span<const uint32_t> values, Period period) {
  return {{values.begin(), values.begin() + period.preperiod + period.length},
          std::vector(period.length, period.step)};
}

int64_t Sequence::At(int64_t n) const {
  if (n < std::ssize(values)) return values[n];
  const auto [periods, rest] = std::div(n - preperiod(), period());
  return values[preperiod() + rest] + periods * steps[rest];
}

void Sequence::Shorten() {
  for (int64_t divisor = 1; divisor < period(); ++divisor) {
    if (period() % divisor != 0) continue;
    if (auto shorter = StepsFor(*this, divisor)) {
      values.resize(preperiod() + divisor);
      steps = std::move(*shorter);
    }
  }
  int64_t last_step = period() - 1;
  while (preperiod() > 0 && values[preperiod() - 1] + steps[last_step] == values.back()) {
    values.pop_back();
    last_step = (last_step + period() - 1) % period();
  }
  std::ranges::rotate(steps, steps.begin() + last_step + 1);
}

Sequence OutcomesOf(const Sequence& grundy) {
  Sequence outcomes{.steps = std::vector<int64_t>(grundy.period())};
  // A value that rises can be 0 only in its first period.
  for (int64_t n = 0; n < std::ssize(grundy.values) + grundy.period(); ++n) {
    outcomes.values.push_back(grundy.At(n) == 0 ? -1 : 1);
  }
  outcomes.Shorten();
  return outcomes;
}

}  // namespace pile::solve
