#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>

#include "compiler/analysis/interval.h"
#include "compiler/base/message.h"
#include "compiler/ir/game.h"
#include "runtime/exec/context.h"
#include "runtime/solve/solution.h"

namespace pile::solve {

// What will be asked, and about which positions.
struct Demand {
  bool outcomes = false;
  bool levels = false;
  bool grundy = false;
  int64_t depth = -1;  // the deepest bounded question, as in Score; -1 if there is none
  // Holds every start. Positions that play can reach from them may be asked about too. For a
  // bag, the interval of its slot bounds the size of each heap.
  analysis::Box starts;
  double start_count = 1;  // an estimate

  bool bounded() const { return !outcomes && !levels && !grundy; }
  bool nothing() const { return bounded() && depth < 0; }
  // Whether a table must keep more than who wins.
  bool needs_scores() const { return levels || depth >= 0; }
};

// Switches for tests and for looking into a plan. They never change an answer.
struct Tuning {
  std::string engine;                     // if not empty, the only engine that may be chosen
  std::set<std::string> disabled;         // techniques not to use
  std::set<std::string>* used = nullptr;  // collects the engines and techniques that really ran

  // With an engine forced, techniques run however small the job is.
  bool under_test() const { return !engine.empty(); }
  bool Allows(const std::string& technique) const { return !disabled.contains(technique); }
  void Record(const std::string& technique) const {
    if (used != nullptr) used->insert(technique);
  }
};

// Everything here outlives the Solution made from it.
struct Problem {
  ir::Module& module;
  const ir::Game& game;
  Demand demand;
  exec::Context& context;
  const Tuning& tuning;
};

// An engine's offer to solve a problem, or its reason for not making one. Making an offer must
// cost far less than solving.
struct Bid {
  Text reason;         // how it would work, or why it cannot
  double seconds = 0;  // a rough estimate; the least is chosen
  double bytes = 0;    // 0 if it cannot be known beforehand
  // Empty for a refusal. May return null on finding that it cannot finish, and then the next
  // engine is tried.
  std::function<std::unique_ptr<Solution>()> solve;
};

}  // namespace pile::solve
