#pragma once

#include <span>
#include <vector>

#include "runtime/solve/explore/graph.h"

namespace pile::solve::explore {

// Asks "is it decided within this depth?" for ever greater depths. One good move settles a
// position, so of a bushy game this sees about the square root of what there is.
//
// The rules run on batches, so the search goes in passes. A pass walks down from the roots along
// the most promising open moves, and collects the unexpanded nodes that it comes to; these are
// expanded together. All that lasts between passes is the bounds in the graph.
class ProofSearch {
 public:
  enum class Result {
    kAnswered,
    kOutOfEffort,
    kUnsuited,  // too deep, blocked, or going over the same ground too often
  };

  struct Allowance {
    Effort until = 0;  // for Graph::effort
    // It may look at this many moves, and a few more for each that it generates.
    uint64_t free_steps = 0;
  };

  ProofSearch(Graph& graph, Question question)
      : graph_(graph), question_(question), choices_(graph.budget()) {}

  Result Run(std::span<const NodeId> roots, Allowance allowance);

 private:
  struct Choice {
    float promise;
    NodeId id;
  };

  // These two return whether the question is still open.
  bool Deepen(NodeId root);
  bool Visit(NodeId id, int32_t depth);
  // Puts the options to look at on top of `choices_`.
  void Choose(const Graph::Node& node, int32_t depth);

  Graph& graph_;
  Question question_;
  uint64_t steps_ = 0;
  uint64_t step_limit_ = 0;
  // Up to this depth the attacker tries one move more. It rises while the batches are small: work
  // wasted near the leaves is cheap.
  int32_t eager_depth_ = 0;
  std::vector<NodeId> wanted_;
  std::vector<NodeId> waiting_;  // marked, so that a pass visits each only once
  Growing<Choice> choices_;
};

}  // namespace pile::solve::explore
