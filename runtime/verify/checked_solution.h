#pragma once

#include <memory>

#include "compiler/ir/game.h"
#include "runtime/exec/context.h"
#include "runtime/solve/solution.h"

namespace pile::verify {

// Passes on the answers of another Solution only after proving each from the rules, down to the
// finished positions. The other is trusted for nothing: it only suggests which move to follow.
// An answer that does not stand is an undecided Failure.
class CheckedSolution final : public solve::Solution {
 public:
  CheckedSolution(ir::Module& module, const ir::Game& game, exec::Context& context,
                  solve::Solution& solution);
  ~CheckedSolution() override;

  void Scores(exec::Batch positions, solve::Score* scores) override;
  void Outcomes(exec::Batch positions, int64_t* outcomes) override;
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override;
  void GrundyValues(exec::Batch positions, int64_t* values) override;

  // How many different positions have been checked so far.
  size_t checked() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pile::verify
