#pragma once

#include <optional>
#include <vector>

#include "runtime/query/method.h"
#include "runtime/query/start_rows.h"

namespace pile::query {

// The order of a walk over the starts: window after window of one loop's values, chosen so that
// the answer is settled early if it can be. `min(S)` goes up along S and `max(S)` down.
struct Route {
  std::optional<size_t> axis;  // the loop; without one, all starts are one window
  bool descending = false;
  bool may_settle = false;
  std::vector<size_t> open_loops;  // those that no condition closes; the first is the axis
  bool too_long = false;           // there are more starts than can be visited

  bool in_order() const { return axis.value_or(0) == 0 && !descending && open_loops.size() <= 1; }
};

// At a few nanoseconds a start this is about an hour.
inline constexpr double kMaxStarts = 1e12;

Route ChooseRoute(const Inquiry& inquiry, const StartRows& rows, const Window& whole);

// For each item, an interval that holds its first argument at every start in the window.
std::vector<analysis::Interval> ItemRanges(const Inquiry& inquiry, const StartRows& rows,
                                           const Window& window);

}  // namespace pile::query
