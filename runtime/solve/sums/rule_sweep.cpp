#include "runtime/solve/sums/rule_sweep.h"

#include <algorithm>
#include <utility>

#include "compiler/ir/fault.h"

namespace pile::solve {
namespace {

// The flags and the waiting moves of a batch should stay in the second-level cache.
constexpr size_t kMaxFlags = size_t{1} << 17;
constexpr size_t kMaxWaiting = size_t{1} << 15;
constexpr double kCyclesPerMove = 8;

}  // namespace

bool RuleSweep::Step(int64_t size) {
  const size_t room = std::max<size_t>(kMaxFlags / table_.limit(), 1);
  const size_t count = std::min({batch_, room, static_cast<size_t>(size - table_.size())});
  try {
    if (!Collect(count)) return false;
  } catch (const ir::Fault&) {
    return false;
  }
  Resolve(count);
  if (waiting_.size() > kMaxWaiting) batch_ = std::max<size_t>(count / 2, 1);
  if (waiting_.size() < kMaxWaiting / 4) batch_ = std::min(2 * batch_, exec::kBatch);
  return true;
}

bool RuleSweep::Collect(size_t count) {
  const int64_t first = table_.size();
  const size_t limit = table_.limit();
  Grow(reached_, budget_, count * limit);
  std::fill_n(reached_.data(), count * limit, 0);
  waiting_.assign(1, 0);
  first_waiting_.assign(count, 0);
  work_ += kCyclesPerMove * static_cast<double>(count);

  bool shrinks = true;
  const auto wait = [&](uint32_t index, std::span<const int64_t> parts) {
    waiting_.push_back(std::exchange(first_waiting_[index], waiting_.size()));
    waiting_.push_back(parts.size());
    for (const int64_t part : parts) {
      shrinks &= part < first + index;
      waiting_.push_back(part);
    }
  };
  const auto visit = [&wait, first, limit, reached = reached_.data(),
                      values = table_.values().data()](uint32_t index,
                                                       std::span<const int64_t> parts) {
    uint32_t value = 0;
    for (const int64_t part : parts) {
      if (part >= first) return wait(index, parts);
      value ^= values[part];
    }
    reached[index * limit + value] = 1;
  };
  return options_.Each(first, count, constants_, visit, [&] {
    work_ += kCyclesPerMove * exec::kBatch;
    return shrinks;
  });
}

void RuleSweep::Resolve(size_t count) {
  const size_t limit = table_.limit();
  table_.Reserve(table_.size() + static_cast<int64_t>(count));
  // A value that the flags have no room for ends the batch.
  for (size_t index = 0; index < count && table_.limit() == limit; ++index) {
    uint8_t* reached = &reached_[index * limit];
    for (uint32_t move = first_waiting_[index]; move != 0; move = waiting_[move]) {
      uint32_t value = 0;
      for (const uint32_t part : std::span(waiting_).subspan(move + 2, waiting_[move + 1])) {
        value ^= table_[part];
      }
      reached[value] = 1;
    }
    table_.Append(std::find(reached, reached + limit, 0) - reached);
  }
}

}  // namespace pile::solve
