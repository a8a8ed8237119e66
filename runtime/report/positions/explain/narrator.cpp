#include "runtime/report/positions/explain/narrator.h"

#include <algorithm>

#include "compiler/messages/explain.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

using Branching = GameTree::Branching;
using Node = GameTree::Node;

// A solution is for reading. These hold every exam game whole, with room for three heaps.
constexpr size_t kMovesListed = 24;
constexpr TreeOptions kToldInWords{.plies = 40, .nodes = 160, .merge_repeats = true};
constexpr TreeOptions kDrawnAsTable{.plies = 6, .nodes = 400};

bool Finished(const Node& node) { return node.branching == Branching::kFinished; }

Text BareStep(const Node& node) { return Step(node.move, node.place.text); }

// The move to the node, and what that position is.
Text ValuedStep(const Node& node) {
  if (!node.value.known()) return BareStep(node);
  const Text value = Finished(node) ? Verdict(node.value, node.mover, true) : LevelName(node.value);
  return Text::Join({BareStep(node), " (", value, ")"}, "");
}

// Follows "Petya plays".
Text ChosenStep(const Node& node) {
  return Finished(node) && node.value.lost() ? Text(msg::kStepAndWins, BareStep(node))
                                             : ValuedStep(node);
}

Text ListOfSteps(const GameTree& tree, Text (*say)(const Node&)) {
  std::vector<Text> steps;
  for (const size_t child : tree.root().children) steps.push_back(say(tree.nodes[child]));
  if (tree.root().branching == Branching::kSome) steps.emplace_back(msg::kAndOtherMoves);
  return Text::Join(std::move(steps), "; ");
}

}  // namespace

bool CanWinWithoutMoving(const ir::Game& game) {
  return std::ranges::any_of(game.end_rules, [](const ir::EndRule& rule) {
    return rule.verdict == ir::Verdict::kLastMoveLoses || rule.verdict == ir::Verdict::kFirstWins ||
           rule.verdict == ir::Verdict::kSecondWins;
  });
}

const GameTree& Narrator::Keep(GameTree tree, std::optional<int64_t> not_within) {
  return document_.grounds.emplace_back(Document::Ground{std::move(tree), not_within}).tree;
}

GameTree Narrator::WithEveryMove(const Position& position, Value value, Player mover) {
  GameTree tree = GameTree::At(referee_, position, value, mover);
  auto [moves, complete] = referee_.FirstMoves(position, kMovesListed);
  if (moves.empty()) return tree;
  tree.Branch(referee_, 0, complete ? Branching::kEvery : Branching::kSome,
              WithValues(judge_, std::move(moves), value));
  return tree;
}

Text Narrator::EveryMove(const Position& position, Value value, Player mover) {
  return ListOfSteps(Keep(WithEveryMove(position, value, mover)), ValuedStep);
}

Text Narrator::OneMove(const Position& position, Player mover, const Move& move) {
  GameTree tree = GameTree::At(referee_, position, {}, mover);
  tree.Branch(referee_, 0, Branching::kChosen, {{move, judge_.Appraise(move.to)}});
  return ValuedStep(Keep(std::move(tree)).nodes[1]);
}

Text Narrator::ReasonByMove(const Position& position, Value value, Player mover,
                            const Option& option) {
  GameTree tree = GameTree::At(referee_, position, value, mover);
  tree.Branch(referee_, 0, Branching::kChosen, {option});
  const Node& after = Keep(std::move(tree)).nodes[1];
  if (value.drawn()) return {msg::kReasonDrawn, ValuedStep(after)};
  if (Finished(after)) return {msg::kReasonWinsAtOnce, Name(mover), BareStep(after)};
  return {msg::kReasonWon, ValuedStep(after)};
}

Text Narrator::Reason(const Position& position, Value value, Player mover) {
  if (referee_.EndingAt(position) != ir::Ending::kNone) {
    const Node& end = Keep(GameTree::At(referee_, position, value, mover)).root();
    return Verdict(end.value, mover, true);
  }
  if (value.lost()) {
    return {msg::kReasonLost, NameOfOwner(mover), Name(Opponent(mover)),
            EveryMove(position, value, mover)};
  }
  const std::optional<Option> best = BestOption(judge_, position, value);
  return best ? ReasonByMove(position, value, mover, *best) : msg::kReasonNotFound;
}

Text Narrator::Statement(const Position& start, Value value) {
  const Node& root = Keep(GameTree::At(referee_, start, value)).root();
  const Text verdict = Verdict(value, Player::kFirst, Finished(root));
  if (!value.level || Finished(root)) return {msg::kStatementPlain, root.place.text, verdict};
  return {msg::kStatementWithLevel, root.place.text, LevelName(value), verdict};
}

void Narrator::Answers(const GameTree& tree, const Node& node) {
  for (const size_t index : node.children) {
    const Node& child = tree.nodes[index];
    if (child.children.empty()) {
      document_.Item({msg::kItemMove, ValuedStep(child)});
    } else {
      document_.Item({msg::kItemAnswer, BareStep(child), Name(child.mover),
                      ChosenStep(tree.nodes[child.children[0]])});
    }
  }
  if (node.branching == Branching::kSome) document_.Item({msg::kItemMove, msg::kAndOtherMoves});
}

void Narrator::Play(const GameTree& tree) {
  for (const Node& node : tree.nodes) {
    if (node.children.empty()) continue;
    if (node.mover != tree.strategist) {
      document_.Paragraph({msg::kAnswersLead, node.place.text, Name(node.mover),
                           NameOfOwner(Opponent(node.mover))});
      Answers(tree, node);
    } else if (node.ply == 0) {
      document_.Paragraph({msg::kOpeningMove, ChosenStep(tree.nodes[1])});
    }
  }
  const Value value = tree.root().value;
  if (value.drawn()) document_.Paragraph(msg::kDrawRule);
  if (!value.drawn() && tree.cut()) {
    document_.Paragraph(
        {value.level ? msg::kWinningRule : msg::kWinningRuleWithoutLevels, Name(*tree.strategist)});
  }
}

void Narrator::Strategy(const Position& start, Value value) {
  document_.Paragraph(Statement(start, value));
  if (referee_.EndingAt(start) != ir::Ending::kNone) return;
  Play(Keep(GrowTree(judge_, start, value, kToldInWords)));
  if (value.level > 1) WhyNotWithin(start, value.depth() - 2);

  GameTree tree = GrowTree(judge_, start, value, kDrawnAsTable);
  // The top of a large tree would only repeat the words.
  if (tree.cut()) {
    document_.Paragraph(msg::kTreeTooLarge);
  } else if (tree.plies() > 1) {
    document_.Paragraph({msg::kTreeLead, NameOfOwner(*tree.strategist)});
    document_.Tree(std::move(tree));
  }
}

void Narrator::WhyNotWithin(const Position& start, int64_t depth) {
  if (referee_.EndingAt(start) != ir::Ending::kNone) return;
  depth % 2 == 0 ? WhyNoWinWithin(start, depth / 2) : WhyNoLossWithin(start, depth / 2);
}

void Narrator::WhyNoWinWithin(const Position& start, int64_t level) {
  if (level == 0) return document_.Paragraph(msg::kGameIsNotOver);
  GameTree tree = WithEveryMove(start, {}, Player::kFirst);
  if (level == 1) {
    const bool plain = !CanWinWithoutMoving(referee_.game());
    const auto say = [](const Node& node) {
      return Finished(node) ? ValuedStep(node) : BareStep(node);
    };
    return document_.Paragraph({plain ? msg::kNoWinAtOnce : msg::kNoWinInOne,
                                ListOfSteps(Keep(std::move(tree), 2), plain ? +say : ValuedStep)});
  }
  for (const size_t child : std::vector(tree.root().children)) {
    const Node& node = tree.nodes[child];
    // The best reply is the most telling, but it may be unknown where one that suffices is not.
    const std::optional<Option> reply =
        node.value.exact() ? BestOption(judge_, node.place.slots, node.value)
                           : OptionThatHoldsOut(judge_, node.place.slots, level - 1);
    if (reply) tree.Branch(referee_, child, Branching::kChosen, {*reply});
  }
  document_.Paragraph({msg::kNoWinWithin, level, level - 1});
  const GameTree& kept = Keep(std::move(tree), 2 * level);
  Answers(kept, kept.root());
}

void Narrator::WhyNoLossWithin(const Position& start, int64_t level) {
  const Value value = judge_.Appraise(start);
  std::optional<Option> escape =
      value.exact() ? BestOption(judge_, start, value) : OptionThatHoldsOut(judge_, start, level);
  if (!escape) return document_.Paragraph(Text(msg::kItemMove, msg::kReasonNotFound));
  GameTree tree = GameTree::At(referee_, start, value);
  tree.Branch(referee_, 0, Branching::kChosen, {*escape});
  const Text step = ValuedStep(Keep(std::move(tree), 2 * level + 1).nodes[1]);
  document_.Paragraph(level == 0 ? Text(msg::kNoLossAtOnce, step)
                                 : Text(msg::kNoLossWithin, level, step));
}

}  // namespace pile::report
