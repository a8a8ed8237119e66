#include "runtime/report/positions/judge.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "compiler/messages/arithmetic.h"
#include "runtime/exec/deadline.h"
#include "runtime/solve/winning_bindings.h"

namespace pile::report {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// L6. Exam questions stop at L2, and each further step costs a search.
constexpr int64_t kSoonDepth = 13;
// A solve that is estimated to take less goes ahead of the search.
constexpr double kInstantSeconds = 0.05;
// Levels cost a solver about this many times what outcomes do.
constexpr double kLevelsPerOutcome = 10;
// Levels get only a short try if their estimate is this many times both the patience and the cost
// of the outcomes. An estimate can be far too high, so they do get one.
constexpr double kHopeless = 100;

// Finding the period behind a shortcut takes milliseconds, if there is one.
constexpr double kShortcutSeconds = 1;

double SecondsSince(Clock::time_point start) { return Seconds(Clock::now() - start).count(); }

solve::Columns Gather(exec::Batch positions, std::span<const size_t> rows) {
  solve::Columns columns(positions.columns.size(), rows.size());
  for (size_t slot = 0; slot < columns.width(); ++slot) {
    for (size_t i = 0; i < rows.size(); ++i) columns[slot][i] = positions.columns[slot][rows[i]];
  }
  return columns;
}

std::vector<size_t> AllRows(size_t count) {
  std::vector<size_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace

std::optional<Failure> Attempt(exec::Budget& budget, std::optional<double> seconds,
                               const std::function<void()>& work) {
  try {
    const exec::Deadline deadline(budget, seconds.value_or(INFINITY));
    work();
    return std::nullopt;
  } catch (const Failure& failure) {
    const bool overflow = failure.cause().name == msg::kOverflow.name;
    if (failure.status() != ExitStatus::kUndecided && !overflow) throw;
    budget.Tick();  // Throws again if the cause was Ctrl-C or --timeout.
    return failure;
  }
}

struct Judge::Stage {
  Question question;
  const ir::Game& game;
  solve::Demand demand;
  query::SolutionCache cache;
  double patience;
  double wasted = 0;

  solve::Solution& solution() { return cache.For(game, demand); }
  double left() const { return patience - wasted; }
};

Judge::Judge(Referee& referee, const solve::Tuning& tuning, const solve::Demand& starts,
             double patience)
    : referee_(referee), tuning_(tuning), patience_(patience) {
  for (const Question question : {Question::kSoon, Question::kOutcome, Question::kLevel}) {
    const solve::Demand demand{.outcomes = question != Question::kSoon,
                               .levels = question == Question::kLevel,
                               .depth = question == Question::kSoon ? kSoonDepth : -1,
                               .starts = starts.starts,
                               .start_count = starts.start_count};
    stages_.emplace_back(new Stage{
        question, referee.game(), demand, {referee.module(), referee.context(), tuning}, patience});
  }
  const auto cost = [&](const Stage& stage) { return stage.cache.Cost(stage.game, stage.demand); };
  const double outcomes = cost(StageFor(Question::kOutcome));
  const double levels = cost(StageFor(Question::kLevel));
  if (levels > kHopeless * std::max(patience, outcomes)) StageFor(Question::kLevel).patience /= 4;
  StageFor(Question::kSoon).patience /= outcomes < kInstantSeconds ? 16 : 4;
  if (levels < kInstantSeconds) {
    std::ranges::reverse(stages_);
  } else if (outcomes < kInstantSeconds) {
    std::ranges::rotate(stages_, stages_.begin() + 1);
  }
}

Judge::~Judge() = default;

Judge::Stage& Judge::StageFor(Question question) {
  return **std::ranges::find(stages_, question, &Stage::question);
}

Referee::Shortcut Judge::WinningMoves(const Position& position) {
  return [this, position](int family) {
    const solve::Problem problem{referee_.module(), referee_.game(),
                                 StageFor(Question::kOutcome).demand, referee_.context(), tuning_};
    std::optional<std::vector<std::vector<int64_t>>> moves;
    if (shortcut_failed_) return moves;
    shortcut_failed_ =
        Attempt(referee_.context().budget(), std::max(patience_, kShortcutSeconds), [&] {
          moves = solve::WinningBindings(problem, position, family);
        }).has_value();
    return moves;
  };
}

void Judge::RenewPatience() {
  for (const auto& stage : stages_) stage->wasted = 0;
}

void Judge::Deepen(int64_t depth, exec::Batch positions, std::vector<size_t> rows, Value* values) {
  solve::Solution& solution = StageFor(Question::kSoon).solution();
  std::vector<int64_t> decided(rows.size());
  for (int64_t step = 0; step <= depth && !rows.empty(); ++step) {
    solution.DecidedWithin(step, Gather(positions, rows).batch(), decided.data());
    for (size_t i = 0; i < rows.size(); ++i) {
      if (decided[i] != 0) values[rows[i]] = Value::Of(solve::Score::AtDepth(step));
    }
    std::erase_if(rows, [&](size_t row) { return values[row].exact(); });
  }
}

void Judge::Ask(Stage& stage, exec::Batch positions, std::span<const size_t> rows, Value* values) {
  if (stage.question == Question::kSoon) {
    Deepen(kSoonDepth, positions, {rows.begin(), rows.end()}, values);
  } else if (stage.question == Question::kOutcome) {
    std::vector<int64_t> outcomes(rows.size());
    stage.solution().Outcomes(Gather(positions, rows).batch(), outcomes.data());
    for (size_t i = 0; i < rows.size(); ++i) values[rows[i]] = Value::OfOutcome(outcomes[i]);
  } else {
    std::vector<solve::Score> scores(rows.size());
    stage.solution().Scores(Gather(positions, rows).batch(), scores.data());
    for (size_t i = 0; i < rows.size(); ++i) values[rows[i]] = Value::Of(scores[i]);
  }
}

// One undecided position fails its whole batch, so a batch that fails is halved.
void Judge::AskInParts(Stage& stage, exec::Batch positions, std::span<const size_t> rows,
                       Value* values) {
  std::vector<std::span<const size_t>> parts = {rows};
  while (!parts.empty() && stage.left() > 0) {
    const std::span<const size_t> part = parts.back();
    const double share = stage.left() / static_cast<double>(parts.size() + (part.size() > 1));
    parts.pop_back();
    const Clock::time_point start = Clock::now();
    if (!Attempt(referee_.context().budget(), share,
                 [&] { Ask(stage, positions, part, values); })) {
      continue;
    }
    stage.wasted += SecondsSince(start);
    stage.cache.Clear();
    if (part.size() == 1) continue;
    parts.push_back(part.subspan(part.size() / 2));
    parts.push_back(part.first(part.size() / 2));
  }
}

std::vector<Value> Judge::Appraise(exec::Batch positions, Need need) {
  std::vector<Value> values(positions.count);
  for (const auto& stage : stages_) {
    const bool outcome_will_do = need == Need::kOutcome || stage->question == Question::kOutcome;
    // Levels are no easier to find than outcomes, unless they were planned to go first.
    const bool needs_outcome = stage->question == Question::kLevel && stage != stages_.front();
    std::vector<size_t> rows = AllRows(positions.count);
    std::erase_if(rows, [&](size_t row) {
      const Value& value = values[row];
      return value.known() ? outcome_will_do || value.exact() : needs_outcome;
    });
    if (!rows.empty()) AskInParts(*stage, positions, rows, values.data());
  }
  return values;
}

Value Judge::Appraise(const Position& position) {
  return Appraise(ColumnsOf(position).batch()).front();
}

Value Judge::Decide(const Position& position) {
  solve::Columns columns = ColumnsOf(position);
  const std::vector<size_t> rows = {0};
  Value value;
  std::optional<Failure> failure;
  for (const auto& stage : stages_) {
    if (value.exact()) break;
    if (stage->question != Question::kOutcome) {
      AskInParts(*stage, columns.batch(), rows, &value);
      continue;
    }
    const Clock::time_point start = Clock::now();
    failure = Attempt(referee_.context().budget(), std::nullopt,
                      [&] { Ask(*stage, columns.batch(), rows, &value); });
    if (failure) {
      stage->cache.Clear();
      continue;
    }
    // Whoever waited that long for the winner will wait in proportion for the rest.
    const double taken = SecondsSince(start);
    stage->patience += 2 * taken;
    StageFor(Question::kLevel).patience += kLevelsPerOutcome * taken;
  }
  if (!value.known()) throw Failure(*failure);
  return value;
}

std::vector<Value> Judge::Within(int64_t depth, exec::Batch positions) {
  std::vector<Value> values(positions.count);
  std::vector<size_t> rows = AllRows(positions.count);
  if (depth <= kSoonDepth) {
    Deepen(depth, positions, std::move(rows), values.data());
    return values;
  }
  // A table or a period gives a level more readily than it bounds one.
  Stage& levels = StageFor(Question::kLevel);
  AskInParts(levels, positions, rows, values.data());
  std::erase_if(rows, [&](size_t row) { return values[row].exact(); });
  if (!rows.empty()) {
    std::vector<int64_t> decided(positions.count);
    for (const int64_t side : {depth - 1, depth}) {
      levels.solution().DecidedWithin(side, Gather(positions, rows).batch(), decided.data());
      std::vector<size_t> within;
      for (size_t i = 0; i < rows.size(); ++i) {
        if (decided[i] != 0) within.push_back(rows[i]);
      }
      if (!within.empty()) Ask(levels, positions, within, values.data());
    }
  }
  std::ranges::replace_if(
      values, [&](Value value) { return !value.level || value.depth() > depth; }, Value());
  return values;
}

Value Judge::Within(int64_t depth, const Position& position) {
  return Within(depth, ColumnsOf(position).batch()).front();
}

}  // namespace pile::report
