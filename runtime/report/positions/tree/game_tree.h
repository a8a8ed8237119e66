#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/report/positions/strategy.h"

namespace pile::report {

// Some of the games that can be played from one position. Moves that reach the same position
// share a node. The root is node 0, and a parent comes before its children.
struct GameTree {
  // Which moves from a node its children are.
  enum class Branching {
    kFinished,
    kEvery,
    kChosen,  // one move
    kSome,    // every move would be too many
    kCut,     // none, though the game goes on
    kRepeat,  // none, as another node has the same position and shows them
  };

  struct Node {
    Place place;
    Value value;
    Player mover = Player::kFirst;
    int ply = 0;  // the moves since the root
    Text move;    // the one that led here
    Branching branching = Branching::kCut;
    std::vector<size_t> children;
  };

  // A tree of one node.
  static GameTree At(Referee& referee, const Position& position, Value value,
                     Player mover = Player::kFirst);

  const Node& root() const { return nodes.front(); }
  // Makes these the children of a node that has none.
  void Branch(Referee& referee, size_t node, Branching branching,
              const std::vector<Option>& options);
  // Parents first, each followed by its whole subtree.
  std::vector<size_t> Preorder() const;
  int plies() const;
  // Whether some game that belongs to the tree is not shown to its end.
  bool cut() const;

  std::vector<Node> nodes;
  std::optional<Player> strategist;  // whose moves are chosen; nobody's in a full tree
};

struct TreeOptions {
  bool full = false;
  int plies = 0;     // the most moves in a game
  size_t nodes = 0;  // the tree is cut at the last whole move that fits
  // Shows each position's moves once. A drawn position always is, since it may recur for ever.
  bool merge_repeats = false;
};

// The winner's strategy from a start of that value: one fastest move of his, and every reply.
// In a draw it is the strategy by which Petya does not lose.
GameTree GrowTree(Judge& judge, const Position& start, Value value, const TreeOptions& options);

}  // namespace pile::report
