#include "runtime/query/enumerate.h"

#include "compiler/messages/query.h"
#include "runtime/query/progressions.h"
#include "runtime/query/walk.h"

namespace pile::query {
namespace {

// A look along a range that cannot be walked to its end, to have something to show.
constexpr Walk::Patience kPreview{.values = 10'000, .seconds = 1};
// A look for more values that qualify, after the answer is known.
constexpr Walk::Patience kListing{.values = 100'000, .seconds = 0.1};
constexpr size_t kShownCells = 20;

std::string Spell(analysis::Interval values) {
  return std::to_string(values.low) + ".." + std::to_string(values.high);
}

std::vector<Text> WhatWasFound(const Inquiry& inquiry, Walk& walk) {
  if (walk.covered().empty() || walk.route().open_loops.size() > 1) return {};
  const std::string& name = inquiry.task.loops[*walk.route().axis].name;
  std::optional<Qualifying> found = walk.tally().Found(false);
  std::vector<ir::Cell> row;
  try {
    row = walk.Result().Row();
  } catch (const Failure&) {
    return {};  // the refusal matters more than a failure of its illustration
  }
  std::vector<Text> notes = {
      {msg::kFoundSoFar, name, Spell(walk.covered()), query::Spell(row, kShownCells)}};
  if (found && !found->values.empty()) {
    notes.emplace_back(msg::kQualifyingSoFar, name, Describe(name, found->values));
  }
  return notes;
}

Diagnostic OpenRangeRefusal(const ir::Task& task, const Walk& walk) {
  const ir::Loop& loop = task.loops[*walk.route().axis];
  const bool in_task = task.span.begin <= loop.span.begin && loop.span.end <= task.span.end;
  return {.cause = {msg::kOpenRangeUndecided, loop.name},
          .span = loop.span,
          .example = (in_task ? "for " : "param ") + loop.name + " in " + loop.text +
                     std::to_string(std::max(walk.covered().high, int64_t{1000}))};
}

Failure Refusal(const Inquiry& inquiry, Walk& walk) {
  const bool open = !walk.route().open_loops.empty();
  const int magnitude =
      static_cast<int>(std::round(std::log10(std::min(walk.start_count(), 1e300))));
  Diagnostic diagnostic = open ? OpenRangeRefusal(inquiry.task, walk)
                               : Diagnostic{{msg::kTooManyStarts, magnitude}, inquiry.task.span};
  if (inquiry.obstacles != nullptr) diagnostic.notes = *inquiry.obstacles;
  for (Text& note : WhatWasFound(inquiry, walk)) diagnostic.notes.push_back(std::move(note));
  if (walk.route().may_settle && !walk.route().descending) {
    diagnostic.notes.emplace_back(msg::kSearchLonger);
  }
  diagnostic.notes.emplace_back(open ? msg::kCloseTheRange : msg::kNarrowTheRanges);
  return Failure::Undecided(std::move(diagnostic));
}

Walk::End WalkEndlessRange(const Inquiry& inquiry, Walk& walk, double search_seconds) {
  const Route& route = walk.route();
  if (!route.axis) throw Refusal(inquiry, walk);
  // The least value tends to be near the start of a range; the greatest is seldom near its end.
  const bool searches = route.may_settle && !route.descending;
  Walk::End end = Walk::End::kGaveUp;
  try {
    end = walk.Run(searches ? Walk::Patience{.seconds = search_seconds} : kPreview);
  } catch (Failure& failure) {
    if (failure.status() != ExitStatus::kUndecided) throw;
    std::vector<Text>& notes = failure.diagnostics().front().notes;
    for (Text& note : WhatWasFound(inquiry, walk)) notes.push_back(std::move(note));
    throw;
  }
  if (end == Walk::End::kGaveUp) throw Refusal(inquiry, walk);
  return end;
}

// The answer is known, so nothing that goes wrong here may take it away.
bool ListTheRest(const Inquiry& inquiry, Walk& walk) {
  // The next window of whole games could cost several times all that has been done.
  const bool dear = walk.route().too_long || walk.seconds() > kListing.seconds;
  if (dear && !inquiry.demand.bounded()) return false;
  try {
    return walk.RunOn(kListing) == Walk::End::kWalkedAll;
  } catch (const Failure&) {
    return false;
  }
}

}  // namespace

Answer Enumerate(const Inquiry& inquiry, StartRows& rows, SolutionCache& cache,
                 double search_seconds) {
  const ir::Task& task = inquiry.task;
  if (const auto reordered = WithRuleLoopsFirst(inquiry.module, task)) {
    StartRows reordered_rows(inquiry.module, *reordered, inquiry.context);
    return Enumerate({inquiry.module, *reordered, inquiry.context, inquiry.tuning, inquiry.demand,
                      inquiry.details, inquiry.solution, inquiry.obstacles},
                     reordered_rows, cache, search_seconds);
  }
  Walk walk(inquiry, rows, cache);
  if (!task.aggregates() && inquiry.module.Is(task.where.expr, 1) && !walk.route().too_long) {
    // Twice the limit, since the count of starts is an estimate.
    CheckAnswerLength(walk.start_count() / 2, task.span);
  }
  const Walk::End end =
      walk.route().too_long ? WalkEndlessRange(inquiry, walk, search_seconds) : walk.Run({});
  inquiry.tuning.Record("enumeration");
  if (end == Walk::End::kSettled) inquiry.tuning.Record("early-stop");
  std::optional<Qualifying> found = walk.tally().Found(end == Walk::End::kWalkedAll);
  Answer answer = walk.Result();
  if (!inquiry.details) return answer;
  if (found && end == Walk::End::kSettled) found = walk.tally().Found(ListTheRest(inquiry, walk));
  answer.qualifying = std::move(found);
  return answer;
}

}  // namespace pile::query
