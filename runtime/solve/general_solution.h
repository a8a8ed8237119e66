#pragma once

#include <memory>

#include "runtime/solve/engine.h"
#include "runtime/solve/explore/explore.h"

namespace pile::solve {

// The solver for whatever a shortcut leaves open, made on first use.
class GeneralSolution {
 public:
  explicit GeneralSolution(Problem problem) : problem_(std::move(problem)) {}

  Solution& Get() {
    if (!solution_) solution_ = BidExplore(problem_).solve();
    return *solution_;
  }
  // Drops what a failure may have left half updated.
  void Forget() { solution_.reset(); }

 private:
  Problem problem_;
  std::unique_ptr<Solution> solution_;
};

}  // namespace pile::solve
