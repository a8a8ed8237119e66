#pragma once

#include <optional>
#include <vector>

#include "runtime/solve/explore/patience.h"

namespace pile::solve::explore {

// Answers questions about outcomes and levels by turns of two methods, with more effort each round:
// a proof search, which suits bushy games, and retrograde analysis of an ever wider region, which
// suits deep ones and is alone in finding draws. Each starts from what the other has proved.
class ScoreSolver {
 public:
  ScoreSolver(const Problem& problem, Graph::Options options, EffortLimits limits);

  // Gives for each position bounds that answer the question, or returns what stands in the way:
  // a fence, a fault or too many moves. Other limits are thrown, and then the solver is spoilt.
  std::optional<Failure> Answer(Question question, exec::Batch positions,
                                std::vector<Bounds>& bounds);

  size_t size() const { return graph_.size(); }

 private:
  std::optional<Failure> Resolve(Question question, std::vector<NodeId> open);
  std::optional<Failure> ObstacleTo(Question question, NodeId root);
  void Search(Question question, std::span<const NodeId> open, Patience& patience);
  // Returns whether there was nothing more to take in.
  bool Widen(Question question, std::span<const NodeId> open, Patience& patience);
  Region Around(Question question, std::span<const NodeId> roots, Region::Reach reach);

  const Problem& problem_;
  EffortLimits limits_;
  Graph graph_;
  bool deep_search_pays_ = true;
};

}  // namespace pile::solve::explore
