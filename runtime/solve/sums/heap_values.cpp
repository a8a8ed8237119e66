#include "runtime/solve/sums/heap_values.h"

#include <algorithm>
#include <cmath>

#include "compiler/base/failure.h"
#include "compiler/messages/sums.h"
#include "runtime/solve/sums/period_proofs.h"

namespace pile::solve {
namespace {

// A table of this many more heaps is cheap enough to fill without trying a walk first.
constexpr int64_t kSmallTable = 4096;
// Some seconds, or a few million heaps; a longer walk is left to the general solver.
constexpr int64_t kMaxWalk = int64_t{1} << 27;

}  // namespace

HeapValues::HeapValues(Source source, exec::Budget& budget, const Tuning& tuning)
    : source_(std::move(source)),
      budget_(budget),
      tuning_(tuning),
      table_(budget, std::min(source_.largest_heap, kMaxTableHeaps) + 1),
      rule_sweep_(source_.options, source_.constants, table_, budget),
      walk_(source_.options, source_.constants, table_, source_.bounded, budget),
      table_is_stuck_(!tuning.Allows("grundy-table")) {
  if (source_.spans) span_sweep_.emplace(*std::move(source_.spans), table_, budget);
}

bool HeapValues::XorInto(std::span<const int64_t> heaps, int64_t* values) {
  if (heaps.empty()) return true;
  const int64_t largest = std::ranges::max(heaps);
  if (!Covers(largest) && !Find(largest)) return false;
  if (largest < table_.size()) {
    const uint32_t* table = table_.values().data();
    for (size_t i = 0; i < heaps.size(); ++i) values[i] ^= table[heaps[i]];
    return true;
  }
  for (size_t i = 0; i < heaps.size(); ++i) {
    const std::optional<int64_t> value = Covers(heaps[i]) ? Lookup(heaps[i]) : Find(heaps[i]);
    if (!value) return false;
    values[i] ^= *value;
  }
  return true;
}

int64_t HeapValues::Lookup(int64_t heap) const {
  if (heap < table_.size()) return table_[heap];
  const auto [periods, rest] = std::div(heap - period_->preperiod, period_->length);
  int64_t value = 0;
  if (__builtin_mul_overflow(periods, period_->step, &value) ||
      __builtin_add_overflow(value, table_[period_->preperiod + rest], &value)) {
    throw Failure::Undecided({.cause = {msg::kValueTooLarge, heap}});
  }
  return value;
}

// Walks for as long as all the walks together cost less than the table would.
std::optional<int64_t> HeapValues::Find(int64_t heap) {
  const int64_t by_rules = std::min(heap, EndOfRules());
  const bool tabulates = !table_is_stuck_ && by_rules < kMaxTableHeaps;
  if (tabulates) {
    const int64_t allowance = std::min(by_rules - table_.size() - walk_.work(), kMaxWalk);
    const auto value = allowance > kSmallTable ? walk_.Find(heap, allowance) : std::nullopt;
    if (value) {
      tuning_.Record("grundy-walk");
      return value;
    }
    if (heap < kMaxTableHeaps) {
      Extend(heap + 1, INFINITY);
    } else if (!SeekPeriod({}) && !table_is_stuck_) {
      throw Failure::Undecided({.cause = {msg::kNoPeriodProved, heap, table_.size()}});
    }
    if (Covers(heap)) return Lookup(heap);
  }
  tuning_.Record("grundy-walk");
  return walk_.Find(heap, kMaxWalk);
}

const std::optional<Period>& HeapValues::SeekPeriod(Effort effort) {
  Extend(std::min(effort.heaps, kMaxTableHeaps), effort.cycles);
  return period_;
}

void HeapValues::Extend(int64_t size, double most_work) {
  const auto goal = static_cast<double>(std::max<size_t>(size, table_.expected()));
  while (table_.size() < size && !period_ && !table_is_stuck_ && work() < most_work) {
    Step(size);
    if (std::isinf(most_work) && goal < kMaxTableHeaps) {
      budget_.Tick(static_cast<double>(table_.size()) / goal);
    } else {
      budget_.Tick();
    }
  }
}

// The first heap whose moves are known without running the rules.
int64_t HeapValues::EndOfRules() const {
  if (!form()) return INT64_MAX;
  return source_.early_form ? std::min(source_.early_form->from, form()->from) : form()->from;
}

void HeapValues::Step(int64_t size) {
  if (span_sweep_ && span_sweep_->Step(size)) return tuning_.Record("grundy-spans");
  span_sweep_.reset();
  if (table_.size() < EndOfRules()) {
    table_is_stuck_ = !rule_sweep_.Step(std::min(size, EndOfRules()));
    if (!form()) tuning_.Record("grundy-table");
    return;
  }
  if (source_.early_form && table_.size() <= source_.early_most) {
    if (!early_sweep_) early_sweep_.emplace(*source_.early_form, table_, budget_, tuning_);
    return early_sweep_->Step(std::min(size, source_.early_most + 1));
  }
  if (table_.size() < form()->from) {
    table_is_stuck_ = !rule_sweep_.Step(std::min(size, form()->from));
    return;
  }
  if (!form_sweep_) {
    form_sweep_.emplace(*form(), table_, budget_, tuning_);
    tuning_.Record("take-and-break");
  }
  if (table_.size() < next_proof_) form_sweep_->Step(std::min(size, next_proof_));
  if (table_.size() < next_proof_) return;
  // A try costs little beside the heaps since the last one.
  next_proof_ = table_.size() + table_.size() / 8 + 16;
  if (tuning_.Allows("grundy-period")) period_ = ProvePeriod(*form(), table_.values());
  if (period_) tuning_.Record("grundy-period");
}

}  // namespace pile::solve
