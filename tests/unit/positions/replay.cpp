#include "tests/unit/positions/replay.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace pile::test {
namespace {

using report::GameTree;
using report::Value;
using solve::Score;
using Branching = GameTree::Branching;

// What the slow solver gets through in some milliseconds.
constexpr size_t kSmallGameMoves = 2000;
constexpr int64_t kShallowDepth = 5;
constexpr size_t kFewMoves = 12;
constexpr size_t kMostLargeProbes = 2;

Score ScoreOf(Value value) { return value.drawn() ? Score() : Score::AtDepth(value.depth()); }

// A position is worth what its best move is worth.
void CheckAgainstChildren(const GameTree& tree, const GameTree::Node& node) {
  std::vector<Score> options;
  for (const size_t child : node.children) {
    if (!tree.nodes[child].value.exact()) return;
    options.push_back(ScoreOf(tree.nodes[child].value).Before());
  }
  if (!node.value.exact() || options.empty()) return;
  if (node.branching == Branching::kEvery) {
    EXPECT_TRUE(std::ranges::max(options) == ScoreOf(node.value));
  } else {
    EXPECT_TRUE(std::ranges::max(options) <= ScoreOf(node.value));
  }
}

}  // namespace

bool Replay::IsSmall(const Position& position) {
  if (small_.contains(position)) return true;
  if (large_.size() >= kMostLargeProbes) return false;
  std::set<Position> reached = {position};
  std::vector<Position> waiting = {position};
  for (size_t moves = 0; !waiting.empty();) {
    const std::vector<Position>& options = slow_.OptionsOf(waiting.back());
    waiting.pop_back();
    for (const Position& option : options) {
      if (!small_.contains(option) && reached.insert(option).second) waiting.push_back(option);
    }
    moves += options.size();
    if (moves <= kSmallGameMoves) continue;
    large_.insert(position);
    return false;
  }
  small_.merge(reached);
  return true;
}

void Replay::CheckValue(const GameTree::Node& node) {
  const Position& position = node.place.slots;
  const Value value = node.value;
  if (!value.known()) return;
  if (value.level && value.depth() <= kShallowDepth &&
      slow_.OptionsOf(position).size() <= kFewMoves) {
    EXPECT_TRUE(slow_.DecidedWithin(value.depth(), position));
    EXPECT_TRUE(value.level == 0 || !slow_.DecidedWithin(value.depth() - 2, position));
  } else if (IsSmall(position)) {
    const Value truth = Value::Of(slow_.ScoreOf(position));
    EXPECT_EQ(value.Code(), value.exact() ? truth.Code() : Value{truth.outcome}.Code());
  } else {
    return;
  }
  ++solved_nodes_;
}

void Replay::CheckMoves(const GameTree& tree, const GameTree::Node& node) {
  const std::vector<Position>& options = slow_.OptionsOf(node.place.slots);
  const std::set<Position> legal(options.begin(), options.end());
  std::set<Position> shown;
  for (const size_t child : node.children) {
    EXPECT_TRUE(shown.insert(tree.nodes[child].place.slots).second);
    EXPECT_NE(tree.nodes[child].mover, node.mover);
  }
  EXPECT_TRUE(std::ranges::includes(legal, shown));
  EXPECT_EQ(node.branching == Branching::kFinished, legal.empty());
  EXPECT_TRUE(node.branching != Branching::kEvery || shown == legal);
  EXPECT_TRUE(node.branching != Branching::kChosen || shown.size() == 1);
}

void Replay::CheckTree(const GameTree& tree) {
  for (const GameTree::Node& node : tree.nodes) {
    SCOPED_TRACE(node.place.text);
    ++nodes_;
    CheckMoves(tree, node);
    CheckValue(node);
    CheckAgainstChildren(tree, node);
  }
}

void Replay::CheckStrategy(const GameTree& tree) {
  CheckTree(tree);
  const Value promise = tree.root().value;
  for (const GameTree::Node& node : tree.nodes) {
    SCOPED_TRACE(node.place.text);
    if (!node.children.empty()) {
      EXPECT_EQ(node.branching == Branching::kChosen, node.mover == tree.strategist);
    }
    if (node.branching == Branching::kChosen && node.value.exact()) {
      EXPECT_TRUE(ScoreOf(tree.nodes[node.children[0]].value).Before() == ScoreOf(node.value));
    }
    if (node.branching == Branching::kRepeat) {
      EXPECT_TRUE(std::ranges::any_of(tree.nodes, [&](const GameTree::Node& other) {
        return other.place.slots == node.place.slots && other.mover == node.mover &&
               !other.children.empty();
      }));
    }
    if (node.branching != Branching::kFinished) continue;
    const Value end = Value::Of(Score::Of(slow_.EndingOf(node.place.slots)));
    EXPECT_TRUE(end.Winner(node.mover) == tree.strategist || (promise.drawn() && end.drawn()));
    if (promise.level) {
      EXPECT_LE(node.ply + end.depth(), promise.depth());
    }
  }
}

void Replay::CheckGround(const report::Document::Ground& ground) {
  const GameTree& tree = ground.tree;
  tree.strategist ? CheckStrategy(tree) : CheckTree(tree);
  if (!ground.not_within) return;
  // To deny a win takes every move, and to deny a loss takes one.
  EXPECT_EQ(tree.root().branching == Branching::kChosen, *ground.not_within % 2 == 1);
  for (const GameTree::Node& node : tree.nodes) {
    const int64_t depth = *ground.not_within - node.ply;
    if (node.value.exact()) {
      EXPECT_FALSE(ScoreOf(node.value).DecidedWithin(depth)) << node.place.text;
    } else if (depth <= kShallowDepth) {
      EXPECT_FALSE(slow_.DecidedWithin(depth, node.place.slots)) << node.place.text;
    }
  }
}

}  // namespace pile::test
