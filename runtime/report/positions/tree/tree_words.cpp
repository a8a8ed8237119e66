#include "runtime/report/positions/tree/tree_words.h"

#include "compiler/messages/positions.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

using Branching = GameTree::Branching;

int64_t MoveNumber(int ply) { return (ply + 1) / 2; }

Text Result(const GameTree::Node& node, bool brief) {
  if (node.value.drawn()) return msg::kLeafDraw;
  const Text winner = Name(*node.value.Winner(node.mover));
  if (node.value.level == 1) return {msg::kLeafWinsByRule, winner, MoveNumber(node.ply + 1)};
  if (brief || node.value.won() || node.ply == 0) return {msg::kVerdictWins, winner};
  return {msg::kVerdictWinsBy, winner, OnMove(MoveNumber(node.ply))};
}

}  // namespace

Player MoverOfPly(int ply) { return ply % 2 == 1 ? Player::kFirst : Player::kSecond; }

Text TreeTitle(const GameTree& tree) {
  const GameTree::Node& root = tree.root();
  return {msg::kTreeHeadline, root.place.text,
          Verdict(root.value, root.mover, root.branching == Branching::kFinished)};
}

Text PlyHeading(int ply) {
  return {msg::kPlyHeading, NameOfOwner(MoverOfPly(ply)), MoveNumber(ply)};
}

Text PlySubheading(const GameTree& tree, int ply) {
  return MoverOfPly(ply) == tree.strategist ? msg::kPlyByStrategy : msg::kPlyEveryMove;
}

Text NodeRemark(const GameTree::Node& node, bool brief) {
  switch (node.branching) {
    case Branching::kFinished:
      return Result(node, brief);
    case Branching::kCut:
      return msg::kLeafCut;
    case Branching::kSome:
      return msg::kNodeMoreMoves;
    case Branching::kRepeat:
      return msg::kLeafRepeat;
    case Branching::kEvery:
    case Branching::kChosen:
      break;
  }
  return {};
}

std::vector<Text> TreeCaveats(const GameTree& tree) {
  std::vector<Text> caveats;
  if (tree.cut()) caveats.emplace_back(msg::kTreeIsCut);
  if (tree.strategist && !tree.root().value.exact())
    caveats.emplace_back(msg::kTreeMayNotBeFastest);
  return caveats;
}

}  // namespace pile::report
