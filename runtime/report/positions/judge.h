#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "compiler/base/failure.h"
#include "runtime/query/solution_cache.h"
#include "runtime/report/positions/referee.h"
#include "runtime/report/positions/value.h"

namespace pile::report {

// Runs work that a report can do without. Returns the failure if the work is undecided, runs into
// numbers beyond 64 bits, or takes over `seconds`. The user's own time limit still stops the run.
std::optional<Failure> Attempt(exec::Budget& budget, std::optional<double> seconds,
                               const std::function<void()>& work);

// Finds the values of positions. Who wins, how fast, and whether that is soon are three questions
// to the solver whose costs can differ without bound, so each gets a solution of its own, the
// cheap ones go first, and one that takes too long is given up.
class Judge {
 public:
  enum class Need { kOutcome, kLevel };

  // Of `starts`, only the box and the count are read. `patience` is about the seconds to spend in
  // vain on each of the three questions.
  Judge(Referee& referee, const solve::Tuning& tuning, const solve::Demand& starts,
        double patience);
  ~Judge();

  Referee& referee() const { return referee_; }
  double patience() const { return patience_; }

  // Who wins, however long that takes, and the level if patience allows. Throws if undecided.
  Value Decide(const Position& position);
  // What patience allows.
  std::vector<Value> Appraise(exec::Batch positions, Need need = Need::kLevel);
  Value Appraise(const Position& position);
  // Exact for the positions decided at `depth` or less (see Score), and unknown for all others.
  // Needs no deeper value, and takes the time that this does need.
  std::vector<Value> Within(int64_t depth, exec::Batch positions);
  Value Within(int64_t depth, const Position& position);

  // Names the winning moves of a long family, where Grundy values tell them.
  Referee::Shortcut WinningMoves(const Position& position);

  // Forgets the time spent in vain.
  void RenewPatience();

 private:
  enum class Question { kSoon, kOutcome, kLevel };
  struct Stage;

  Stage& StageFor(Question question);
  // These fill in `values` at `rows`.
  void Ask(Stage& stage, exec::Batch positions, std::span<const size_t> rows, Value* values);
  void AskInParts(Stage& stage, exec::Batch positions, std::span<const size_t> rows, Value* values);
  void Deepen(int64_t depth, exec::Batch positions, std::vector<size_t> rows, Value* values);

  Referee& referee_;
  const solve::Tuning& tuning_;
  double patience_;
  bool shortcut_failed_ = false;
  std::vector<std::unique_ptr<Stage>> stages_;  // in the order to try them
};

}  // namespace pile::report
