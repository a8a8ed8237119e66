#include "runtime/query/walk.h"

#include "compiler/messages/query.h"

namespace pile::query {
namespace {

using analysis::Interval;

// Open loops other than the axis are only glanced at, to have something to show.
constexpr int64_t kGlance = 100;
// A smaller answer is not worth asking the machine how much memory it has.
constexpr size_t kUncountedBytes = 1 << 20;

// The first `width` values, or the last.
Interval Piece(Interval values, int64_t width, bool from_the_top) {
  if (static_cast<double>(width) >= values.count()) return values;
  return from_the_top ? Interval{values.high - (width - 1), values.high}
                      : Interval{values.low, values.low + (width - 1)};
}

}  // namespace

Walk::Walk(const Inquiry& inquiry, StartRows& rows, SolutionCache& cache)
    : inquiry_(inquiry),
      rows_(rows),
      supply_(inquiry, cache),
      sieve_(inquiry, rows, supply_),
      route_(ChooseRoute(inquiry, rows, sieve_.window())),
      start_count_(DemandOf(inquiry.module, inquiry.task, sieve_.window()).start_count),
      tally_(inquiry.task, inquiry.details || route_.too_long),
      to_come_(ItemRanges(inquiry, rows, sieve_.window())) {
  if (route_.axis) rest_ = rows.Box(sieve_.window())[*route_.axis];
}

Walk::End Walk::Run(Patience patience) {
  if (route_.axis) return Go(patience);
  const Window& whole = sieve_.window();
  if (std::ranges::any_of(rows_.Box(whole), &Interval::empty)) return End::kWalkedAll;
  return Visit(whole, nullptr) ? End::kWalkedAll : End::kSettled;
}

Walk::End Walk::RunOn(Patience patience) {
  stops_when_settled_ = false;
  return route_.axis ? Go(patience) : End::kGaveUp;
}

Walk::End Walk::Go(Patience patience) {
  began_ = Clock::now();
  seconds_allowed_ = patience.seconds;
  while (!rest_.empty()) {
    if (route_.open_loops.size() <= 1) {
      Window rest = sieve_.window();
      rest[inquiry_.task.loops[*route_.axis].var] = rest_;
      to_come_ = ItemRanges(inquiry_, rows_, rest);
    }
    if (Settled()) return End::kSettled;
    const double left = patience.values - covered_.count();
    if (left < 1 || OutOfTime()) return End::kGaveUp;
    const auto width = static_cast<int64_t>(std::min(static_cast<double>(NextWidth()), left));
    const Interval part = Piece(rest_, width, route_.descending);
    if (!TryWindow(part)) continue;
    covered_ = covered_.Hull(part);
    walked_since_failure_ += part.count();
    if (part == rest_) {
      rest_ = Interval::Empty();
    } else {
      rest_ = route_.descending ? Interval{rest_.low, part.low - 1}
                                : Interval{part.high + 1, rest_.high};
    }
  }
  if (route_.open_loops.empty()) return End::kWalkedAll;
  return Settled() ? End::kSettled : End::kGaveUp;
}

// Returns whether the tally has taken in the whole window. The answer may lie before a start that
// fails, so after a failure the walk goes back and takes one value at a time.
bool Walk::TryWindow(Interval part) {
  Window window = sieve_.window();
  const analysis::Box box = rows_.Box(window);
  for (const size_t loop : route_.open_loops) {
    window[inquiry_.task.loops[loop].var] = Piece(box[loop], kGlance, false);
  }
  window[inquiry_.task.loops[*route_.axis].var] = part;
  Tally before = tally_;
  try {
    if (Visit(window, route_.too_long || has_failed_ ? nullptr : &sieve_.window())) return true;
    if (Settled()) return false;
  } catch (const Failure&) {
    tally_ = std::move(before);
    supply_.Forget();
    if (!route_.may_settle || !stops_when_settled_ || (part.single() && has_failed_)) throw;
    inquiry_.context.budget().Tick();  // a timeout or an interrupt is final
    has_failed_ = true;
    walked_since_failure_ = 0;
    return false;
  }
  tally_ = std::move(before);
  return false;
}

// Returns false if it stops early, with the answer settled or the time up.
bool Walk::Visit(const Window& window, const Window* whole) {
  exec::Budget& budget = inquiry_.context.budget();
  supply_.Enter(window, whole);
  return rows_.Each(window, [&](exec::Batch starts) {
    if (OutOfTime()) return false;
    const double done = std::min(1.0, starts_seen_ / start_count_);
    budget.Tick(route_.too_long ? std::nullopt : std::optional(done));
    sieve_.Sift(starts, tally_);
    starts_seen_ += static_cast<double>(starts.count);
    if (const size_t bytes = tally_.bytes(); bytes > kUncountedBytes) {
      budget.Reserve(bytes);
      budget.Release(bytes);
    }
    return !Settled();
  });
}

// Bounded questions are cheap, and a batch of them no dearer than one. The cost of a whole game
// can grow fast with its start, and faster still with a param of its rules.
int64_t Walk::NextWidth() const {
  const double walked = walked_since_failure_;
  double width = 8 + walked;
  if (!inquiry_.demand.bounded() && supply_.RulesRead(*route_.axis)) {
    width = 1 + walked / 8;
  } else if (has_failed_) {
    width = 1 + walked;
  } else if (inquiry_.demand.bounded()) {
    width = exec::kBatch + walked;
  }
  return static_cast<int64_t>(std::min(width, 1e18));
}

bool Walk::Settled() const {
  return stops_when_settled_ && tally_.Settled(to_come_, route_.in_order());
}

bool Walk::OutOfTime() const {
  return std::isfinite(seconds_allowed_) && seconds() > seconds_allowed_;
}

Answer Walk::Result() {
  const std::vector<ir::Item>& items = inquiry_.task.items;
  if (!inquiry_.task.aggregates()) return std::move(tally_).Finish();
  Answer answer = Tally(tally_).Finish();
  for (size_t i = 0; i < items.size(); ++i) {
    const auto& start = tally_.StartOf(i);
    if (ChoosesStart(items[i])) {
      answer.groups[i] = start ? sieve_.Show(std::span(items[i].arguments).subspan(1), *start)
                               : std::vector<ir::Cell>{{ir::Cell::Kind::kNone}};
    } else if (start) {
      answer.notes.emplace_back(msg::kCounterexample, items[i].text, rows_.Describe(*start));
    }
  }
  return answer;
}

}  // namespace pile::query
