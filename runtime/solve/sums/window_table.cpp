#include "runtime/solve/sums/window_table.h"

#include <algorithm>
#include <numeric>

#include "runtime/solve/columns.h"
#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/period.h"

namespace pile::solve {
namespace {

// What a Score has room for, with some to spare for the moves before it.
constexpr int64_t kMaxDepth = 2 * Score::kMaxLevel - (int64_t{1} << 32);
constexpr size_t kStepsPerTick = 1 << 16;

}  // namespace

WindowTable::WindowTable(const analysis::BoundedTakes& machine, Quantity quantity,
                         exec::Budget& budget)
    : machine_(machine),
      quantity_(quantity),
      budget_(budget),
      states_(std::ssize(machine.states)),
      window_(std::max<int64_t>(machine.longest, 1)),
      first_(std::max<int64_t>(machine.from - window_, 0)),
      end_(first_) {}

bool WindowTable::Prove(Solution& general, int64_t cells) {
  constexpr int64_t kFirstRows = 16;
  const int64_t most_rows = std::min(cells / states_, INT64_MAX - first_);
  for (int64_t rows = 4 * window_ + kFirstRows; window_ < most_rows / 4 && rows <= most_rows;
       rows *= 2) {
    Grow(values_, budget_, rows * states_);
    if (end_ == first_) FillFirstWindow(general);
    AddRows(first_ + rows);
    if (FindPeriod()) return true;
  }
  return false;
}

void WindowTable::FillFirstWindow(Solution& general) {
  Columns positions(1 + machine_.states[0].size());
  for (; end_ < first_ + window_; ++end_) {
    for (std::vector<int64_t> position : machine_.states) {
      position.insert(position.begin(), machine_.countdown.Flip(end_));
      positions.Append(position);
    }
  }
  Measure(general, quantity_, positions.batch(), values_.data());
}

void WindowTable::AddRows(int64_t end) {
  for (size_t steps = 0; end_ < end; ++end_) {
    for (const int64_t state : machine_.order) {
      const Cell& cell = machine_.At(end_, state);
      Value(end_, state) = Combine(cell, end_);
      steps += cell.steps.size() + 1;
    }
    if (steps < kStepsPerTick) continue;
    budget_.Tick();
    steps = 0;
  }
}

int64_t WindowTable::Combine(const Cell& cell, int64_t left) {
  if (quantity_ == Quantity::kGrundy) {
    reached_.assign(cell.steps.size() + 1, false);
    for (const auto& step : cell.steps) {
      const int64_t value = Value(left - step.amount, step.state);
      if (value < std::ssize(reached_)) reached_[value] = true;
    }
    return std::ranges::find(reached_, false) - reached_.begin();
  }
  if (quantity_ == Quantity::kOutcome) {
    int64_t best = cell.steps.empty() ? Score::Of(cell.ending).outcome() : -1;
    for (const auto& step : cell.steps)
      best = std::max(best, -Value(left - step.amount, step.state));
    return best;
  }
  Score best = cell.steps.empty() ? Score::Of(cell.ending) : Score::Lost(0);
  for (const auto& step : cell.steps) {
    best = std::max(best, ScoreAt(Value(left - step.amount, step.state)).Before());
  }
  return DepthOf(best);
}

// Depths may rise from period to period; the outcomes that they stand for may not change.
bool WindowTable::SameKind(int64_t a, int64_t b) const {
  return quantity_ == Quantity::kDepth ? ScoreAt(a).outcome() == ScoreAt(b).outcome() : a == b;
}

bool WindowTable::FindPeriod() {
  const int64_t rows = end_ - first_;
  const auto seen = FindRepeat(rows, [&](int64_t a, int64_t b) {
    const int64_t* row = &values_[a * states_];
    return std::equal(row, row + states_, &values_[b * states_],
                      [&](int64_t x, int64_t y) { return SameKind(x, y); });
  });
  if (!seen) return false;
  const int64_t least = std::lcm(seen->length, machine_.modulus());
  for (period_ = least; seen->preperiod + 2 * period_ + window_ <= rows; period_ += least) {
    if (RisesRepeat(period_)) return true;
  }
  return false;
}

// Whether each cell of the last window rises as it did a period before, and always will.
bool WindowTable::RisesRepeat(int64_t period) const {
  for (int64_t left = end_ - window_; left < end_; ++left) {
    for (int64_t state = 0; state < states_; ++state) {
      if (Rise(left, state, period) != Rise(left - period, state, period)) return false;
    }
  }
  budget_.Tick();
  for (int64_t left = end_ - period; quantity_ == Quantity::kDepth && left < end_; ++left) {
    for (int64_t state = 0; state < states_; ++state) {
      if (!RiseLasts(left, state, period)) return false;
    }
  }
  return true;
}

// The best move stays the best if it rises as the cell does, and no rival can overtake it: the
// winner has none that rises more slowly, the loser none that rises faster.
bool WindowTable::RiseLasts(int64_t left, int64_t state, int64_t period) const {
  const Score own = ScoreAt(Value(left, state));
  const int64_t rise = Rise(left, state, period);
  const Cell& cell = machine_.At(left, state);
  bool has_best = cell.steps.empty() || own.drawn();
  for (const auto& step : cell.steps) {
    const Score score = ScoreAt(Value(left - step.amount, step.state)).Before();
    if (score.outcome() != own.outcome()) continue;
    const int64_t rival = Rise(left - step.amount, step.state, period);
    if (own.won() ? rival < rise : rival > rise) return false;
    has_best |= score == own && rival == rise;
  }
  return has_best && rise >= 0;
}

std::optional<int64_t> WindowTable::At(int64_t left, int64_t state) const {
  if (left < end_) return Value(left, state);
  const auto [periods, rest] = std::div(left - last_period(), period_);
  const int64_t row = last_period() + rest;
  const __int128_t value = Value(row, state) + static_cast<__int128_t>(periods) * Step(row, state);
  if (value > kMaxDepth) return {};
  return static_cast<int64_t>(value);
}

}  // namespace pile::solve
