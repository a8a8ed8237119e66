#include "runtime/query/solution_cache.h"

#include <cmath>

#include "runtime/solve/planner.h"
#include "runtime/verify/checked_solution.h"

namespace pile::query {
namespace {

// Bounded questions about so few starts are searched on demand whatever was planned.
constexpr double kFewStarts = 4096;

bool IsSmallSearch(const solve::Demand& demand) {
  return demand.bounded() && demand.start_count <= kFewStarts;
}

bool Covers(const solve::Demand& had, const solve::Demand& wanted) {
  if (IsSmallSearch(had) && IsSmallSearch(wanted)) return true;
  for (size_t slot = 0; slot < had.starts.size(); ++slot) {
    if (!wanted.starts[slot].Within(had.starts[slot])) return false;
  }
  // A few starts may have been searched one by one, which is no way to serve many.
  if (wanted.start_count > std::max(kFewStarts, 4 * had.start_count)) return false;
  return (had.grundy || !wanted.grundy) && (had.levels || !wanted.levels) &&
         (had.levels || had.outcomes || !wanted.outcomes) &&
         (had.levels || had.depth >= wanted.depth);
}

}  // namespace

struct SolutionCache::Solved {
  ir::Game game;
  solve::Problem problem;
  std::unique_ptr<solve::Solution> solution;
  std::unique_ptr<verify::CheckedSolution> checked;

  Solved(const SolutionCache& cache, ir::Game rules, const solve::Demand& demand)
      : game(std::move(rules)),
        problem{cache.module_, game, demand, cache.context_, cache.tuning_},
        solution(solve::Solve(problem)) {}
};

SolutionCache::SolutionCache(ir::Module& module, exec::Context& context,
                             const solve::Tuning& tuning, Verification* verification)
    : module_(module), context_(context), tuning_(tuning), verification_(verification) {}

SolutionCache::~SolutionCache() { Clear(); }

std::unique_ptr<SolutionCache> SolutionCache::Sibling() const {
  return std::make_unique<SolutionCache>(module_, context_, tuning_, verification_);
}

bool SolutionCache::Serves(const ir::Game& game, const solve::Demand& demand) const {
  return solved_ && solved_->game == game && Covers(solved_->problem.demand, demand);
}

solve::Solution& SolutionCache::For(const ir::Game& game, const solve::Demand& demand) {
  if (!Serves(game, demand)) {
    Clear();
    solved_ = std::make_unique<Solved>(*this, game, demand);
  }
  if (verification_ == nullptr) return *solved_->solution;
  if (!solved_->checked) {
    solved_->checked = std::make_unique<verify::CheckedSolution>(module_, solved_->game, context_,
                                                                 *solved_->solution);
  }
  return *solved_->checked;
}

double SolutionCache::Cost(const ir::Game& game, const solve::Demand& demand) const {
  if (Serves(game, demand)) return 0;
  const solve::Problem problem{module_, game, demand, context_, tuning_};
  const std::vector<solve::Candidate> plan = solve::Plan(problem);
  return !plan.empty() && plan[0].bid.solve ? plan[0].bid.seconds : INFINITY;
}

void SolutionCache::Clear() {
  if (solved_ && solved_->checked) verification_->positions += solved_->checked->checked();
  solved_.reset();
}

}  // namespace pile::query
