#pragma once

#include <map>
#include <optional>
#include <vector>

#include "runtime/query/demand.h"
#include "runtime/query/method.h"
#include "runtime/query/solution_cache.h"

namespace pile::query {

// The ascending indexes of the loops whose values the rules read.
std::vector<size_t> RuleLoops(const ir::Module& module, const ir::Task& task);

// The task with those loops outermost, so that each game is visited once. Nothing if they are
// there already, or if that order is impossible or could change the answer.
std::optional<ir::Task> WithRuleLoopsFirst(const ir::Module& module, const ir::Task& task);

// Decides how much of the game to solve for the starts at hand: all that the task can need, what
// one window of starts needs, or the game of one value of the params that the rules read.
class SolutionSupply {
 public:
  SolutionSupply(const Inquiry& inquiry, SolutionCache& cache);

  // The starts to come lie in `part`. `whole`, if given, is worth solving at once unless it
  // would cost much more.
  void Enter(const Window& part, const Window* whole = nullptr);
  // Turns to the start at the row `first`. Returns the end of the rows that share its game.
  size_t Select(exec::Batch starts, size_t first);
  // Solves on first use.
  solve::Solution& Get();
  // Drops what a failure may have left half updated.
  void Forget();

  bool RulesRead(size_t loop) const;

 private:
  bool SolvesApart();
  Window Pinned(const std::vector<int64_t>& params) const;
  solve::Demand DemandIn(const Window& window) const;

  const Inquiry& inquiry_;
  SolutionCache& cache_;
  std::vector<size_t> rule_loops_;
  Window part_;
  std::optional<Window> whole_;
  bool apart_ = false;
  std::vector<int64_t> params_;  // the values of rule_loops_ in the present game
  // Games come round again when the rules read an inner loop but not an outer one.
  std::map<std::vector<int64_t>, std::unique_ptr<SolutionCache>> recurring_;
  solve::Solution* solution_ = nullptr;
};

}  // namespace pile::query
