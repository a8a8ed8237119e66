#include "runtime/report/positions/tree/game_tree.h"

#include <algorithm>
#include <map>
#include <set>

namespace pile::report {
namespace {

using Branching = GameTree::Branching;

GameTree::Node NodeAt(Referee& referee, const Position& position, Value value, Player mover) {
  GameTree::Node node{.place = referee.Describe(position), .value = value, .mover = mover};
  const ir::Ending ending = referee.EndingAt(position);
  if (ending != ir::Ending::kNone && ending != ir::Ending::kUnknown) {
    node.branching = Branching::kFinished;
    node.value = Value::Of(solve::Score::Of(ending));
  }
  return node;
}

class Grower {
 public:
  Grower(Judge& judge, GameTree& tree, const TreeOptions& options)
      : judge_(judge), tree_(tree), options_(options) {}

  // Gives children to the nodes from `first` on, which are the last ply, unless too many.
  bool GrowPly(size_t first) {
    const size_t end = tree_.nodes.size();
    const bool chooses = tree_.nodes[first].mover == tree_.strategist;
    // A reply needs room for the answer to it as well.
    const size_t room =
        (options_.nodes - std::min(end, options_.nodes)) / (tree_.strategist && !chooses ? 2 : 1);
    // Rather than nothing, the first position with a choice shows some of its moves.
    const bool must_grow = end <= 2;
    for (size_t node = first; node < end; ++node) {
      if (tree_.nodes[node].branching != Branching::kCut || MarkIfRepeat(node)) continue;
      chooses ? Choose(node) : List(node, must_grow ? std::max<size_t>(room, 1) : room + 1);
      const bool fits =
          tree_.nodes.size() - end <= room && tree_.nodes[node].branching != Branching::kSome;
      if (fits || must_grow) continue;
      Prune(first, end);
      return false;
    }
    return tree_.nodes.size() > end;
  }

 private:
  bool MarkIfRepeat(size_t index) {
    GameTree::Node& node = tree_.nodes[index];
    if (!options_.merge_repeats && !node.value.drawn()) return false;
    if (options_.merge_repeats && node.mover == tree_.strategist) return false;
    if (shown_.emplace(node.place.slots, node.mover).second) return false;
    node.branching = Branching::kRepeat;
    return true;
  }

  void Choose(size_t index) {
    const GameTree::Node& node = tree_.nodes[index];
    if (const auto best = BestOption(judge_, node.place.slots, node.value)) {
      tree_.Branch(judge_.referee(), index, Branching::kChosen, {*best});
    }
  }

  void List(size_t index, size_t most) {
    const GameTree::Node& node = tree_.nodes[index];
    // Different moves often reach one position, so more are looked at than can be shown.
    constexpr size_t kMovesPerPosition = 8;
    auto [moves, complete] =
        judge_.referee().FirstMoves(node.place.slots, kMovesPerPosition * most);
    std::set<Position> reached;
    const size_t dropped = std::erase_if(moves, [&](const Move& move) {
      if (reached.size() < most) reached.insert(move.to);
      return !reached.contains(move.to);
    });
    if (moves.empty()) return;
    tree_.Branch(judge_.referee(), index,
                 complete && dropped == 0 ? Branching::kEvery : Branching::kSome,
                 WithValues(judge_, std::move(moves), node.value));
  }

  void Prune(size_t first, size_t end) {
    tree_.nodes.resize(end);
    for (GameTree::Node& node : std::span(tree_.nodes).subspan(first)) {
      node.children.clear();
      if (node.branching != Branching::kFinished) node.branching = Branching::kCut;
    }
  }

  Judge& judge_;
  GameTree& tree_;
  const TreeOptions& options_;
  std::set<std::pair<Position, Player>> shown_;
};

}  // namespace

GameTree GameTree::At(Referee& referee, const Position& position, Value value, Player mover) {
  return {.nodes = {NodeAt(referee, position, value, mover)}};
}

void GameTree::Branch(Referee& referee, size_t node, Branching branching,
                      const std::vector<Option>& options) {
  std::map<Position, size_t> child_at;
  std::map<size_t, std::vector<Text>> names;
  for (const auto& [move, value] : options) {
    const auto [child, fresh] = child_at.emplace(move.to, nodes.size());
    if (fresh) {
      nodes[node].children.push_back(nodes.size());
      nodes.push_back(NodeAt(referee, move.to, value, Opponent(nodes[node].mover)));
      nodes.back().ply = nodes[node].ply + 1;
    }
    // Two names tell the reader that moves have met; more would only fill the line.
    std::vector<Text>& known = names[child->second];
    const Text name = referee.NameOf(move, nodes[node].place.slots);
    if (fresh || (known.size() == 1 && known[0].In({}) != name.In({}))) known.push_back(name);
  }
  for (auto& [child, known] : names) nodes[child].move = Text::Join(std::move(known), " / ");
  nodes[node].branching = branching;
}

std::vector<size_t> GameTree::Preorder() const {
  std::vector<size_t> order;
  std::vector<size_t> waiting = {0};
  while (!waiting.empty()) {
    order.push_back(waiting.back());
    waiting.pop_back();
    const std::vector<size_t>& children = nodes[order.back()].children;
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
  }
  return order;
}

int GameTree::plies() const { return std::ranges::max_element(nodes, {}, &Node::ply)->ply; }

bool GameTree::cut() const {
  return std::ranges::any_of(nodes, [](const Node& node) {
    return node.branching == Branching::kCut || node.branching == Branching::kSome;
  });
}

GameTree GrowTree(Judge& judge, const Position& start, Value value, const TreeOptions& options) {
  GameTree tree = GameTree::At(judge.referee(), start, value);
  if (!options.full) tree.strategist = value.Winner(Player::kFirst).value_or(Player::kFirst);
  Grower grower(judge, tree, options);
  size_t first = 0;
  for (int ply = 0; ply < options.plies; ++ply) {
    const size_t end = tree.nodes.size();
    if (!grower.GrowPly(first)) break;
    first = end;
  }
  return tree;
}

}  // namespace pile::report
