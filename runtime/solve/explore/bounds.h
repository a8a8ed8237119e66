#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/solve/score.h"

namespace pile::solve::explore {

// A Score in 32 bits, in the same order; 0 is a draw. No depth outgrows it, since a game cannot
// last longer than there are positions stored.
using Value = int32_t;

inline constexpr Value kTopValue = INT32_MAX;

constexpr Value AtDepth(int32_t depth) {
  return depth % 2 == 0 ? kTopValue - depth : depth - kTopValue;
}
constexpr int32_t DepthOf(Value value) { return kTopValue - (value > 0 ? value : -value); }
constexpr int Sign(Value value) { return static_cast<int>(value > 0) - (value < 0 ? 1 : 0); }
constexpr Value Before(Value value) { return Sign(value) - value; }

constexpr Value ToValue(Score score) {
  return score.drawn() ? 0 : AtDepth(static_cast<int32_t>(score.depth()));
}
constexpr Score ToScore(Value value) {
  return value == 0 ? Score() : Score::AtDepth(DepthOf(value));
}

// What has been proved of a position: its value lies from `low` to `high`. One pair says all of
// "not won in two", "won, in five at most", "not lost" and "exactly L3".
struct Bounds {
  Value low = AtDepth(1);
  Value high = AtDepth(0);

  static constexpr Bounds Exactly(Value value) { return {value, value}; }

  bool exact() const { return low == high; }
  bool outcome_known() const { return Sign(low) == Sign(high); }

  // Whether the position is decided within `depth`, as Solution::DecidedWithin means it, for
  // certain; and whether that is still open.
  bool Within(int32_t depth) const {
    return depth % 2 == 0 ? low >= AtDepth(depth) : high <= AtDepth(depth);
  }
  bool OpenAt(int32_t depth) const {
    const Value edge = AtDepth(depth) + depth % 2;
    return low < edge && edge <= high;
  }

  // Takes one more option into the best over a position's options.
  void Offer(Bounds option) {
    low = std::max(low, Before(option.high));
    high = std::max(high, Before(option.low));
  }
  void Narrow(Bounds other) {
    low = std::max(low, other.low);
    high = std::min(high, other.high);
  }
};

// What is wanted of a position.
struct Question {
  enum class Kind { kWithin, kOutcome, kScore };

  Kind kind = Kind::kScore;
  int32_t depth = 0;  // for kWithin

  bool AnsweredBy(Bounds bounds) const {
    if (kind == Kind::kWithin) return !bounds.OpenAt(depth);
    return kind == Kind::kOutcome ? bounds.outcome_known() : bounds.exact();
  }
};

}  // namespace pile::solve::explore
