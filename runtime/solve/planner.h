#pragma once

#include <memory>
#include <string>
#include <vector>

#include "runtime/solve/engine.h"

namespace pile::solve {

struct Candidate {
  std::string engine;
  Bid bid;
};

// Every engine's bid: the offers, best first, then the refusals.
std::vector<Candidate> Plan(const Problem& problem);

// Solves by the best offer. The result answers for any position, inside the demand or not.
std::unique_ptr<Solution> Solve(const Problem& problem);

}  // namespace pile::solve
