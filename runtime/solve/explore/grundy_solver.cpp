#include "runtime/solve/explore/grundy_solver.h"

#include <algorithm>
#include <functional>

#include "compiler/messages/explore.h"

namespace pile::solve::explore {
namespace {

constexpr size_t kStepsPerTick = 1 << 14;

void CheckGrundyIsDefined(const ir::Game& game) {
  for (const ir::EndRule& rule : game.end_rules) {
    if (rule.verdict == ir::Verdict::kLastMoveWins || rule.verdict == ir::Verdict::kUnknown)
      continue;
    throw Failure::BadInput({.cause = msg::kGrundyOfOtherEnding,
                             .span = rule.when.span,
                             .notes = {msg::kGrundyWayOut}});
  }
  if (game.player_slot()) {
    throw Failure::BadInput({.cause = msg::kGrundyOfPartisanGame, .notes = {msg::kGrundyWayOut}});
  }
}

Graph::Options KeepingAll(Graph::Options options) {
  options.drop_solved = false;
  return options;
}

}  // namespace

GrundySolver::GrundySolver(const Problem& problem, Graph::Options options, EffortLimits limits)
    : problem_(problem),
      limits_(limits),
      graph_(problem, KeepingAll(std::move(options))),
      states_(graph_.budget()),
      path_(graph_.budget()) {
  CheckGrundyIsDefined(problem.game);
}

std::optional<Failure> GrundySolver::Answer(exec::Batch positions, int64_t* values) {
  graph_.Trim();
  const std::vector<NodeId> roots = graph_.Add(positions);
  const auto lacks_value = [&](NodeId id) { return id >= states_.size() || states_[id] < kValued; };
  std::vector<NodeId> open;
  std::ranges::copy_if(roots, std::back_inserter(open), lacks_value);
  for (Patience patience(problem_, graph_, limits_, open.size()); !open.empty();) {
    const Region region(graph_, open, patience.Reach(), [&](NodeId id, auto add) {
      for (const NodeId option : graph_.OptionsOf(graph_[id])) {
        if (lacks_value(option)) add(option);
      }
    });
    Evaluate(region);
    if (region.blocked()) return graph_.ObstacleAt(*region.blocked());
    std::erase_if(open, std::not_fn(lacks_value));
    if (!open.empty() && !patience.NextRound()) throw GaveUp(graph_.size());
  }
  for (size_t row = 0; row < roots.size(); ++row) values[row] = states_[roots[row]] - kValued;
  return {};
}

void GrundySolver::Evaluate(const Region& region) {
  states_.Resize(graph_.size());
  for (const NodeId id : region.nodes()) {
    if (states_[id] == kNew) Descend(id);
  }
  for (const NodeId id : region.nodes()) {
    if (states_[id] == kLeadsOutside) states_[id] = kNew;
  }
}

void GrundySolver::Descend(NodeId root) {
  const auto enter = [&](NodeId id) {
    states_[id] = kOnPath;
    path_.Push({id, 0});
    if (id % kStepsPerTick == 0) graph_.budget().Tick();
  };
  for (enter(root); !path_.empty();) {
    Step& step = path_.back();
    const Graph::Node& node = graph_[step.id];
    const std::span<const NodeId> options = graph_.OptionsOf(node);
    if (step.next_option == options.size()) {
      states_[step.id] = StateFromOptions(node);
      path_.Resize(path_.size() - 1);
      continue;
    }
    const NodeId option = options[step.next_option++];
    if (states_[option] == kOnPath) {
      throw Failure::BadInput(
          {.cause = {msg::kGrundyOfCycle, graph_.NameOf(option)}, .notes = {msg::kGrundyWayOut}});
    }
    if (states_[option] == kNew && graph_[option].mark != 0) enter(option);
  }
}

uint32_t GrundySolver::StateFromOptions(const Graph::Node& node) {
  if (node.blocked()) return kLeadsOutside;
  const std::span<const NodeId> options = graph_.OptionsOf(node);
  taken_.assign(options.size() + 1, false);
  for (const NodeId option : options) {
    if (states_[option] < kValued) return kLeadsOutside;
    taken_[std::min<size_t>(states_[option] - kValued, options.size())] = true;
  }
  const auto least_free = std::find(taken_.begin(), taken_.end() - 1, false) - taken_.begin();
  return kValued + static_cast<uint32_t>(least_free);
}

}  // namespace pile::solve::explore
