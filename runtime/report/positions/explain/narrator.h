#pragma once

#include <cstdint>
#include <vector>

#include "runtime/report/positions/document.h"
#include "runtime/report/positions/strategy.h"

namespace pile::report {

// Whether a game can end in a win for the player to move. If not, W1 means a move that ends it.
bool CanWinWithoutMoving(const ir::Game& game);

// Writes the arguments that a solution is made of. Each is first built as a tree, which is kept
// among the document's grounds, and its words are read off that tree.
class Narrator {
 public:
  Narrator(Judge& judge, Document& document)
      : judge_(judge), referee_(judge.referee()), document_(document) {}

  Judge& judge() const { return judge_; }
  Document& document() const { return document_; }

  // Who wins from the start and how, why not sooner, and the tree of the games.
  void Strategy(const Position& start, Value value);
  // "Position 15 is L2: Vanya wins by his second move."
  Text Statement(const Position& start, Value value);

  // Why the start is not decided at `depth` or less in favour of the side that the depth stands
  // for (see Score). That must be so.
  void WhyNotWithin(const Position& start, int64_t depth);

  // One step of the reason for a known value: "there is a move ..." or "after every move ...".
  Text Reason(const Position& position, Value value, Player mover);
  // The same for a won position, by this winning move.
  Text ReasonByMove(const Position& position, Value value, Player mover, const Option& option);
  // `+1 → 16 (W2); *2 → 30 (W1)`.
  Text EveryMove(const Position& position, Value value, Player mover);
  // `+1 → 16 (W2)`.
  Text OneMove(const Position& position, Player mover, const Move& move);

 private:
  GameTree WithEveryMove(const Position& position, Value value, Player mover);
  const GameTree& Keep(GameTree tree, std::optional<int64_t> not_within = {});
  void Answers(const GameTree& tree, const GameTree::Node& node);
  void Play(const GameTree& tree);
  void WhyNoWinWithin(const Position& start, int64_t level);
  void WhyNoLossWithin(const Position& start, int64_t level);

  Judge& judge_;
  Referee& referee_;
  Document& document_;
};

}  // namespace pile::report
