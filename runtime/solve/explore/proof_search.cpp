#include "runtime/solve/explore/proof_search.h"

#include <algorithm>
#include <cmath>

namespace pile::solve::explore {
namespace {

// Bounds the recursion. No bushy game can be searched this deep, and a thin one is better solved
// backwards.
constexpr int32_t kMaxDepth = 128;
// A step is about ten times cheaper than a unit of effort.
constexpr uint64_t kStepsPerEffort = 8;
constexpr uint64_t kStepsOfVisit = 4;
// A smaller batch spends more on starting the rules than on running them.
constexpr size_t kGoodBatch = 128;

// The least depth at which these bounds leave a question open that bears on `question`.
int32_t NextDepth(Bounds bounds, Question question) {
  const int32_t to_win = bounds.high > 0 ? DepthOf(bounds.high) : INT32_MAX;
  const int32_t to_lose = bounds.low < 0 ? DepthOf(bounds.low) : INT32_MAX;
  if (question.kind != Question::Kind::kWithin) return std::min(to_win, to_lose);
  return question.depth % 2 == 0 ? to_win : to_lose;
}

// The player who wants an early end tries the longest stride first and the other the shortest.
// Before that comes a move that has been followed already, since part of its proof is there.
float Promise(const Graph::Node& node, const Graph::Node& option, bool attacking) {
  const float stride = std::abs(option.stones - node.stones);
  const float pace = stride / (stride + std::abs(node.stones) + 1);
  return (attacking ? pace : -pace) + static_cast<float>(option.expanded());
}

}  // namespace

ProofSearch::Result ProofSearch::Run(std::span<const NodeId> roots, Allowance allowance) {
  std::vector<NodeId> open(roots.begin(), roots.end());
  const Effort effort_before = graph_.effort();
  steps_ = 0;
  while (true) {
    step_limit_ = allowance.free_steps + kStepsPerEffort * (graph_.effort() - effort_before);
    wanted_.clear();
    std::erase_if(open, [&](NodeId root) { return !Deepen(root); });
    for (const NodeId id : waiting_) graph_[id].mark = 0;
    waiting_.clear();
    if (open.empty()) return Result::kAnswered;
    if (wanted_.empty() || steps_ > step_limit_) return Result::kUnsuited;
    if (graph_.effort() >= allowance.until) return Result::kOutOfEffort;
    eager_depth_ = std::max(0, eager_depth_ + (wanted_.size() < kGoodBatch ? 1 : -1));
    graph_.Expand(wanted_, allowance.until);
  }
}

bool ProofSearch::Deepen(NodeId root) {
  while (!question_.AnsweredBy(graph_[root].bounds)) {
    const int32_t depth = NextDepth(graph_[root].bounds, question_);
    if (depth > kMaxDepth || Visit(root, depth)) return !question_.AnsweredBy(graph_[root].bounds);
  }
  return false;
}

bool ProofSearch::Visit(NodeId id, int32_t depth) {
  Graph::Node& node = graph_[id];
  if (!node.bounds.OpenAt(depth)) return false;
  if (node.mark != 0 || steps_ > step_limit_) return true;
  if (node.unexpanded()) wanted_.push_back(id);
  for (bool progress = node.expanded(); progress;) {
    steps_ += kStepsOfVisit + graph_.OptionsOf(node).size();
    graph_.Tighten(node);
    if (!node.bounds.OpenAt(depth)) return false;
    const size_t first = choices_.size();
    Choose(node, depth);
    progress = false;
    for (size_t i = first, end = choices_.size(); i < end; ++i) {
      const NodeId option = choices_[i].id;
      if (Visit(option, depth - 1)) continue;
      progress = true;
      // A loss within reach answers the winner's question, and a reply that holds the loser's.
      if (graph_[option].bounds.Within(depth - 1) == (depth % 2 == 0)) break;
    }
    choices_.Resize(first);
  }
  node.mark = 1;
  waiting_.push_back(id);
  return true;
}

// One move is tried alone, since it may be enough. Each that fails makes that less likely, so the
// number under way doubles.
void ProofSearch::Choose(const Graph::Node& node, int32_t depth) {
  const bool attacking = depth % 2 == 0;
  const std::span<const NodeId> options = graph_.OptionsOf(node);
  const size_t first = choices_.size();
  choices_.Resize(first + options.size());
  Choice* const choices = &choices_[first];
  size_t open = 0;
  for (const NodeId id : options) {
    const Graph::Node& option = graph_[id];
    __builtin_prefetch(graph_.OptionsOf(option).data());
    choices[open] = {Promise(node, option, attacking), id};
    open += option.bounds.OpenAt(depth - 1) ? 1 : 0;
  }
  const size_t failed = options.size() - open;
  const size_t width = std::min(open, failed + (attacking && depth <= eager_depth_ ? 2 : 1));
  const auto better = [](const Choice& a, const Choice& b) { return a.promise > b.promise; };
  if (width == 1) {
    choices[0] = *std::min_element(choices, choices + open, better);
  } else if (width < open) {
    std::nth_element(choices, choices + width, choices + open, better);
  }
  choices_.Resize(first + width);
}

}  // namespace pile::solve::explore
