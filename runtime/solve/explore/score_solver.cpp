#include "runtime/solve/explore/score_solver.h"

#include <algorithm>

#include "runtime/solve/explore/proof_search.h"
#include "runtime/solve/explore/retrograde.h"

namespace pile::solve::explore {
namespace {

// While the search makes headway it is by far the better bet.
constexpr Effort kSearchShare = 32;

// Whether learning more of the option could change what is known of its parent.
bool Matters(Question question, Bounds parent, Bounds option) {
  const Value best = Before(option.low);
  if (question.kind != Question::Kind::kOutcome) return !option.exact() && best > parent.low;
  return !option.outcome_known() && Sign(best) > Sign(parent.low);
}

}  // namespace

ScoreSolver::ScoreSolver(const Problem& problem, Graph::Options options, EffortLimits limits)
    : problem_(problem), limits_(limits), graph_(problem, std::move(options)) {}

std::optional<Failure> ScoreSolver::Answer(Question question, exec::Batch positions,
                                           std::vector<Bounds>& bounds) {
  graph_.Trim();
  const std::vector<NodeId> roots = graph_.Add(positions);
  std::optional<Failure> obstacle = Resolve(question, roots);
  bounds.clear();
  for (const NodeId root : roots) bounds.push_back(graph_[root].bounds);
  return obstacle;
}

std::optional<Failure> ScoreSolver::Resolve(Question question, std::vector<NodeId> open) {
  const auto all_answered = [&] {
    std::erase_if(open, [&](NodeId id) { return question.AnsweredBy(graph_[id].bounds); });
    return open.empty();
  };
  if (all_answered()) return {};
  Patience patience(problem_, graph_, limits_, open.size());
  // A question of any depth is often about a small game, or about the neighbours of solved
  // positions, and then one narrow region is all that it takes.
  bool search = question.kind == Question::Kind::kWithin;
  do {
    if (std::exchange(search, true)) Search(question, open, patience);
    if (all_answered()) return {};
    const bool complete = Widen(question, open, patience);
    if (all_answered()) return {};
    if (complete) {
      if (std::optional<Failure> obstacle = ObstacleTo(question, open.front())) return obstacle;
    }
  } while (patience.NextRound());
  Failure failure = GaveUp(graph_.size());
  if (const std::optional<Failure> obstacle = ObstacleTo(question, open.front())) {
    failure.diagnostics().push_back(obstacle->diagnostics().front());
  }
  throw Failure(failure);
}

// Looks only where the answer still hangs, and expands nothing.
std::optional<Failure> ScoreSolver::ObstacleTo(Question question, NodeId root) {
  const Region doubts = Around(question, {&root, 1}, {.size = UINT64_MAX});
  if (!doubts.blocked()) return {};
  return graph_.ObstacleAt(*doubts.blocked());
}

void ScoreSolver::Search(Question question, std::span<const NodeId> open, Patience& patience) {
  const bool bounded = question.kind == Question::Kind::kWithin;
  if (!(bounded || deep_search_pays_) || !problem_.tuning.Allows("proof-search")) return;
  const Effort share = kSearchShare * patience.round();
  const ProofSearch::Result result =
      ProofSearch(graph_, question)
          .Run(open, {.until = patience.Until(share), .free_steps = share});
  if (result == ProofSearch::Result::kAnswered) problem_.tuning.Record("proof-search");
  if (result == ProofSearch::Result::kUnsuited && !bounded) deep_search_pays_ = false;
}

bool ScoreSolver::Widen(Question question, std::span<const NodeId> open, Patience& patience) {
  problem_.tuning.Record("retrograde");
  const Region region = Around(question, open, patience.Reach());
  Retrograde(graph_, region);
  return region.complete();
}

Region ScoreSolver::Around(Question question, std::span<const NodeId> roots, Region::Reach reach) {
  if (question.kind == Question::Kind::kWithin) reach.moves = question.depth;
  return {graph_, roots, reach, [&](NodeId id, auto add) {
            Graph::Node& node = graph_[id];
            graph_.Tighten(node);
            if (question.kind == Question::Kind::kOutcome && node.bounds.outcome_known()) return;
            if (node.bounds.exact()) return;
            for (const NodeId option : graph_.OptionsOf(node)) {
              if (Matters(question, node.bounds, graph_[option].bounds)) add(option);
            }
          }};
}

}  // namespace pile::solve::explore
