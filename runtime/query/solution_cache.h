#pragma once

#include <memory>

#include "runtime/solve/engine.h"

namespace pile::query {

// What --verify has done.
struct Verification {
  int64_t positions = 0;
  int64_t unchecked_answers = 0;  // those that came from a proof, not from solved positions
};

// Keeps the latest solution. Older ones are dropped first, so memory is that of the largest.
class SolutionCache {
 public:
  // With `verification`, each value is checked against the rules before it is given.
  SolutionCache(ir::Module& module, exec::Context& context, const solve::Tuning& tuning,
                Verification* verification = nullptr);
  ~SolutionCache();

  // An empty cache with the same settings.
  std::unique_ptr<SolutionCache> Sibling() const;

  bool Serves(const ir::Game& game, const solve::Demand& demand) const;
  // Valid until the next call.
  solve::Solution& For(const ir::Game& game, const solve::Demand& demand);
  // The planner's estimate of the seconds that For would take.
  double Cost(const ir::Game& game, const solve::Demand& demand) const;
  // After a failure, which may have left a solution half updated.
  void Clear();

 private:
  struct Solved;

  ir::Module& module_;
  exec::Context& context_;
  const solve::Tuning& tuning_;
  Verification* verification_;
  std::unique_ptr<Solved> solved_;
};

}  // namespace pile::query
