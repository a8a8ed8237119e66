#include "runtime/query/accumulator.h"

#include <algorithm>

#include "compiler/ir/arithmetic.h"
#include "compiler/messages/query.h"

namespace pile::query {
namespace {

using ir::Aggregate;

Wide StartOf(Aggregate aggregate) {
  if (aggregate == Aggregate::kMin) return INT64_MAX;
  if (aggregate == Aggregate::kMax) return INT64_MIN;
  return aggregate == Aggregate::kProduct || aggregate == Aggregate::kAll ? 1 : 0;
}

}  // namespace

void CheckAnswerLength(double cells, Span span) {
  if (cells <= kMaxAnswerCells) return;
  throw Failure::Undecided(
      {{msg::kAnswerTooLong, kMaxAnswerCells}, span, {msg::kAnswerTooLongWayOut}});
}

ir::Cell CellOf(const ir::Shown& shown, int64_t value) {
  using Kind = ir::Cell::Kind;
  if (!shown.is_winner) return {Kind::kNumber, value};
  if (value == 0) return {Kind::kDraw};
  return {value == 1 ? Kind::kFirst : Kind::kSecond};
}

Accumulator::Accumulator(const ir::Item& item) : item_(&item), total_(StartOf(item.aggregate)) {}

void Accumulator::Add(int64_t value, Wide times) {
  if (times == 0) return;
  any_ = true;
  switch (item_->aggregate) {
    case Aggregate::kCount:
      overflow_ |= __builtin_add_overflow(total_, times, &total_);
      break;
    case Aggregate::kSum:
      overflow_ |= __builtin_mul_overflow(times, value, &times);
      overflow_ |= __builtin_add_overflow(total_, times, &total_);
      break;
    case Aggregate::kMin:
      total_ = std::min<Wide>(total_, value);
      break;
    case Aggregate::kMax:
      total_ = std::max<Wide>(total_, value);
      break;
    case Aggregate::kProduct:
      Multiply(value, times);
      break;
    case Aggregate::kAll:
      if (value == 0) total_ = 0;
      break;
    default:
      Keep(value);
  }
}

void Accumulator::Add(std::span<const int64_t> values) {
  if (values.empty()) return;
  switch (item_->aggregate) {
    case Aggregate::kSum: {
      Wide sum = 0;
      for (const int64_t value : values) sum += value;
      Add(1, sum);
      break;
    }
    case Aggregate::kMin:
      Add(std::ranges::min(values));
      break;
    case Aggregate::kMax:
      Add(std::ranges::max(values));
      break;
    default:
      for (const int64_t value : values) Add(value);
  }
}

// A later zero undoes an overflow, so the result does not depend on the order of the starts.
void Accumulator::Multiply(int64_t value, Wide times) {
  if (value == 0 || total_ == 0) {
    total_ = 0;
    overflow_ = false;
  } else if (value == 1 || value == -1) {
    if (times % 2 == 1 && !overflow_) total_ *= value;
  } else {
    for (; times > 0 && !overflow_; --times) {
      total_ *= value;
      overflow_ = total_ < INT64_MIN || total_ > -Wide{INT64_MIN};
    }
  }
}

void Accumulator::Keep(int64_t value) {
  if (item_->aggregate != Aggregate::kExactly) {
    const bool smallest = item_->aggregate == Aggregate::kSmallest;
    if (smallest ? SettledAbove(value) : SettledBelow(value)) return;
    kept_.insert(value);
    if (std::ssize(kept_) > item_->how_many) {
      kept_.erase(smallest ? std::prev(kept_.end()) : kept_.begin());
    }
  } else {
    kept_.insert(kept_.end(), value);
  }
  CheckAnswerLength(static_cast<double>(kept_.size()), item_->span);
}

std::vector<ir::Cell> Accumulator::Finish() const {
  if (overflow_ || total_ < INT64_MIN || total_ > INT64_MAX) {
    throw ir::Fault(ir::FaultKind::kOverflow, item_->span);
  }
  std::vector<ir::Cell> cells;
  switch (item_->aggregate) {
    case Aggregate::kSmallest:
    case Aggregate::kLargest:
    case Aggregate::kExactly:
      for (const int64_t value : kept_) cells.push_back(CellOf(item_->arguments[0], value));
      return cells;
    case Aggregate::kMin:
    case Aggregate::kMax:
      if (!any_) return {{ir::Cell::Kind::kNone}};
      [[fallthrough]];
    default:
      return {{.number = static_cast<int64_t>(total_)}};
  }
}

bool Accumulator::miscounted() const {
  return item_->aggregate == Aggregate::kExactly && std::ssize(kept_) != item_->how_many;
}

bool Accumulator::SettledAbove(int64_t from) const {
  if (item_->aggregate == Aggregate::kMin) return any_ && total_ <= from;
  if (item_->aggregate == Aggregate::kAll) return total_ == 0;
  return item_->aggregate == Aggregate::kSmallest && std::ssize(kept_) >= item_->how_many &&
         (kept_.empty() || *kept_.rbegin() <= from);
}

bool Accumulator::SettledBelow(int64_t from) const {
  if (item_->aggregate == Aggregate::kMax) return any_ && total_ >= from;
  if (item_->aggregate == Aggregate::kAll) return total_ == 0;
  return item_->aggregate == Aggregate::kLargest && std::ssize(kept_) >= item_->how_many &&
         (kept_.empty() || *kept_.begin() >= from);
}

}  // namespace pile::query
