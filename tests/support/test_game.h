#pragma once

#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "compiler/sema/program.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/engine.h"
#include "tests/support/slow_solver.h"

namespace pile::test {

// Pile text with all that it takes to solve it. Bad text throws its Failure.
//
//   TestGame game("param S in 1..20; heaps S; moves -1, -2");
//   auto solution = solve::Solve(game.ProblemFor({.levels = true}));
//   EXPECT_EQ(ScoresOf(*solution, {{7}})[0], game.slow().ScoreOf({7}));
class TestGame {
 public:
  // With `ask`, the task is that question; without, it is who wins from each start.
  explicit TestGame(const std::string& text, const std::string& ask = "",
                    exec::Context::Options options = {.threads = 1});

  sema::Program& program() { return program_; }
  ir::Module& module() { return program_.module(); }
  const ir::Task& task() const { return task_; }
  const ir::Game& game() const { return task_.game; }
  exec::Context& context() { return context_; }
  solve::Tuning& tuning() { return tuning_; }
  SlowSolver& slow() { return slow_; }
  // Whether that engine or technique has run.
  bool Used(const std::string& technique) const { return used_.contains(technique); }

  // Every start of the task in its order, finished ones too. Its ranges must be closed.
  std::vector<Position> Starts();
  // An empty Demand::starts is filled in from Starts().
  solve::Problem ProblemFor(solve::Demand demand);

 private:
  Sources sources_;
  sema::Program program_;
  ir::Task task_;
  exec::Context context_;
  std::set<std::string> used_;
  solve::Tuning tuning_{.used = &used_};
  SlowSolver slow_;
};

// The positions as a batch; there must be at least one.
solve::Columns ToColumns(const std::vector<Position>& positions);

// A Solution's answers, for positions given one by one.
std::vector<solve::Score> ScoresOf(solve::Solution& solution,
                                   const std::vector<Position>& positions);
std::vector<int64_t> OutcomesOf(solve::Solution& solution, const std::vector<Position>& positions);
std::vector<int64_t> DecidedWithin(solve::Solution& solution, int64_t depth,
                                   const std::vector<Position>& positions);
std::vector<int64_t> GrundyValuesOf(solve::Solution& solution,
                                    const std::vector<Position>& positions);

}  // namespace pile::test

namespace pile::solve {

// How GoogleTest shows a score: W2, L0 or draw.
void PrintTo(Score score, std::ostream* out);

}  // namespace pile::solve
