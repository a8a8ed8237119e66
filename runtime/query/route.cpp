#include "runtime/query/route.h"

#include <algorithm>

namespace pile::query {
namespace {

using analysis::Interval;
using ir::Aggregate;

// Whether the item's best values lie behind once the walk has left `all` for `later`.
bool GainsFromOrder(const ir::Item& item, const Route& route, Interval all, Interval later) {
  switch (item.aggregate) {
    case Aggregate::kMin:
    case Aggregate::kSmallest:
      return later.low > all.low;
    case Aggregate::kMax:
    case Aggregate::kLargest:
      return later.high < all.high;
    case Aggregate::kArgmin:
      return route.in_order() && later.low > all.low;
    case Aggregate::kArgmax:
      return route.in_order() && later.high < all.high;
    case Aggregate::kAll:
      return route.in_order() || !route.open_loops.empty();
    default:
      return false;
  }
}

bool MaySettle(const Inquiry& inquiry, const StartRows& rows, const Window& whole,
               const Route& route) {
  const ir::Task& task = inquiry.task;
  const ir::Loop& loop = task.loops[*route.axis];
  if (!task.aggregates() || !IsRange(inquiry.module, loop)) return false;
  Interval values = rows.Box(whole)[*route.axis];
  // Halfway, but not so far along an open range that every product overflows.
  const auto step = static_cast<int64_t>(std::min(values.count() / 2, 1e6));
  if (route.descending) {
    values.high -= step;
  } else {
    values.low += step;
  }
  Window later = whole;
  later[loop.var] = values;
  const std::vector<Interval> before = ItemRanges(inquiry, rows, whole);
  const std::vector<Interval> after = ItemRanges(inquiry, rows, later);
  for (size_t i = 0; i < task.items.size(); ++i) {
    if (!GainsFromOrder(task.items[i], route, before[i], after[i])) return false;
  }
  return true;
}

}  // namespace

Route ChooseRoute(const Inquiry& inquiry, const StartRows& rows, const Window& whole) {
  const ir::Task& task = inquiry.task;
  const analysis::Box box = rows.Box(whole);
  Route route;
  if (std::ranges::any_of(box, &Interval::empty)) return route;
  for (size_t i = 0; i < task.loops.size(); ++i) {
    // Only an overflow can have given an open range an end this far out.
    if (task.loops[i].open && box[i].high > INT64_MAX / 4) route.open_loops.push_back(i);
  }
  if (!route.open_loops.empty()) {
    route.too_long = true;
    route.axis = route.open_loops[0];
    route.may_settle = route.open_loops.size() == 1 && MaySettle(inquiry, rows, whole, route);
    return route;
  }
  route.too_long = DemandOf(inquiry.module, task, whole).start_count > kMaxStarts;
  if (!inquiry.tuning.Allows("early-stop")) return route;
  for (size_t loop = 0; loop < task.loops.size(); ++loop) {
    for (const bool descending : {false, true}) {
      Route candidate{loop, descending, true, {}, route.too_long};
      if (MaySettle(inquiry, rows, whole, candidate)) return candidate;
    }
  }
  return route;
}

std::vector<Interval> ItemRanges(const Inquiry& inquiry, const StartRows& rows,
                                 const Window& window) {
  analysis::Ranges ranges(inquiry.module, rows.Box(window));
  std::vector<Interval> all;
  for (const ir::Item& item : inquiry.task.items) {
    Interval values;
    if (!item.arguments.empty()) {
      const ir::Expr argument = rows.Over(item.arguments[0].expr);
      if (OnlySumsCanFault(inquiry.module, ranges, argument)) values = ranges.Of(argument);
    }
    // An argument that always faults settles nothing.
    all.push_back(values.empty() ? Interval{} : values);
  }
  return all;
}

}  // namespace pile::query
