#pragma once

#include <optional>

#include "runtime/solve/explore/patience.h"

namespace pile::solve::explore {

// Works out Grundy values by the mex rule over all that can be reached.
class GrundySolver {
 public:
  // Throws if the rules are such that positions have no Grundy values.
  GrundySolver(const Problem& problem, Graph::Options options, EffortLimits limits);

  // As ScoreSolver::Answer. A cycle is thrown.
  std::optional<Failure> Answer(exec::Batch positions, int64_t* values);

 private:
  // In `states_`; any greater state is kValued plus the value.
  enum State : uint32_t { kNew, kOnPath, kLeadsOutside, kValued };

  struct Step {
    NodeId id;
    uint32_t next_option;
  };

  void Evaluate(const Region& region);
  void Descend(NodeId root);
  uint32_t StateFromOptions(const Graph::Node& node);

  const Problem& problem_;
  EffortLimits limits_;
  Graph graph_;
  Growing<uint32_t> states_;
  Growing<Step> path_;
  std::vector<bool> taken_;
};

}  // namespace pile::solve::explore
