#include "tests/support/test_game.h"

#include <utility>

#include "compiler/ir/evaluate.h"

namespace pile::test {
namespace {

void CollectStarts(const ir::Task& task, size_t loop, ir::Evaluator& evaluator,
                   std::vector<Position>& starts) {
  if (loop == task.loops.size()) {
    for (const std::vector<ir::Expr>& start : task.starts) {
      Position& position = starts.emplace_back();
      for (const ir::Expr slot : start) position.push_back(evaluator.Integer(slot));
    }
    return;
  }
  for (const int64_t value : evaluator.List(task.loops[loop].list)) {
    evaluator.Bind(task.loops[loop].var, value);
    CollectStarts(task, loop + 1, evaluator, starts);
  }
}

}  // namespace

TestGame::TestGame(const std::string& text, const std::string& ask, exec::Context::Options options)
    : program_(sources_, "test.pile", text, {}),
      task_(ask.empty() ? program_.Positions(std::nullopt) : program_.Ask("ask", ask)),
      context_(std::move(options)),
      slow_(module(), game(), context_.bags()) {}

std::vector<Position> TestGame::Starts() {
  ir::Evaluator evaluator(module(), context_.bags());
  std::vector<Position> starts;
  CollectStarts(task_, 0, evaluator, starts);
  return starts;
}

solve::Problem TestGame::ProblemFor(solve::Demand demand) {
  if (demand.starts.empty()) {
    const std::vector<Position> starts = Starts();
    demand.start_count = static_cast<double>(starts.size());
    demand.starts.assign(game().width(), analysis::Interval::Empty());
    const auto include = [&](int slot, int64_t value) {
      demand.starts[slot] = demand.starts[slot].Hull(analysis::Interval::Of(value));
    };
    for (const Position& start : starts) {
      for (int slot = game().is_bag() ? 1 : 0; slot < game().width(); ++slot) {
        include(slot, start[slot]);
      }
      if (!game().is_bag()) continue;
      include(0, 0);
      for (const int64_t heap : context_.bags()[start[0]]) include(0, heap);
    }
  }
  return {module(), game(), std::move(demand), context_, tuning_};
}

solve::Columns ToColumns(const std::vector<Position>& positions) {
  solve::Columns columns(positions.at(0).size());
  for (const Position& position : positions) columns.Append(position);
  return columns;
}

std::vector<solve::Score> ScoresOf(solve::Solution& solution,
                                   const std::vector<Position>& positions) {
  std::vector<solve::Score> scores(positions.size());
  solution.Scores(ToColumns(positions).batch(), scores.data());
  return scores;
}

std::vector<int64_t> OutcomesOf(solve::Solution& solution, const std::vector<Position>& positions) {
  std::vector<int64_t> outcomes(positions.size());
  solution.Outcomes(ToColumns(positions).batch(), outcomes.data());
  return outcomes;
}

std::vector<int64_t> DecidedWithin(solve::Solution& solution, int64_t depth,
                                   const std::vector<Position>& positions) {
  std::vector<int64_t> decided(positions.size());
  solution.DecidedWithin(depth, ToColumns(positions).batch(), decided.data());
  return decided;
}

std::vector<int64_t> GrundyValuesOf(solve::Solution& solution,
                                    const std::vector<Position>& positions) {
  std::vector<int64_t> values(positions.size());
  solution.GrundyValues(ToColumns(positions).batch(), values.data());
  return values;
}

}  // namespace pile::test

namespace pile::solve {

void PrintTo(Score score, std::ostream* out) {
  if (score.drawn()) {
    *out << "draw";
  } else {
    *out << (score.won() ? 'W' : 'L') << score.level();
  }
}

}  // namespace pile::solve
