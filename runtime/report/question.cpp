#include "runtime/report/question.h"

#include <algorithm>
#include <optional>
#include <set>

#include "compiler/ir/inspect.h"
#include "compiler/ir/rewrite.h"
#include "compiler/messages/positions.h"
#include "compiler/messages/report.h"
#include "runtime/solve/score.h"

namespace pile::report {
namespace {

using ir::Aggregate;
using ir::Expr;
using ir::Op;
using solve::Score;

// A condition on deeper levels, or on longer chains of moves, is clearer as it is written.
constexpr int64_t kMaxWordedLevel = 20;
constexpr int kMaxWordedMoves = 3;

// Whose turn it is in the position that a condition is about.
struct Turn {
  std::vector<Expr> position;
  bool petya = true;
  int moves_made = 0;
};

Text Name(bool petya) { return petya ? msg::kPetya : msg::kVanya; }
Text Genitive(bool petya) { return petya ? msg::kGenitivePetya : msg::kGenitiveVanya; }

// The value of `condition` if the position has this score; nothing if more than that matters.
std::optional<int64_t> TruthAt(ir::Module& module, Expr condition, const Turn& turn, Score score) {
  return module.AsConst(ir::Rewrite(module, condition, [&](Expr expr) {
    const ir::Node& node = module[expr];
    if (node.op == Op::kOutcome && node.operands == turn.position) {
      return module.Const(score.outcome());
    }
    if (node.op != Op::kWinsWithin && node.op != Op::kLosesWithin) return expr;
    const std::optional<int64_t> level = module.AsConst(node.operands[0]);
    if (!level || *level > kMaxWordedLevel ||
        !std::ranges::equal(std::span(node.operands).subspan(1), turn.position)) {
      return expr;
    }
    const bool side = node.op == Op::kWinsWithin ? score.won() : score.lost();
    return module.Const(side && score.level() <= *level);
  }));
}

// The scores that satisfy a condition on the score alone. One level beyond those that can be
// worded stands for all the deeper ones.
std::optional<std::set<Score>> ScoresOf(ir::Module& module, Expr condition, const Turn& turn) {
  std::set<Score> scores;
  for (int64_t depth = -1; depth <= 2 * kMaxWordedLevel + 3; ++depth) {
    const Score score = depth < 0 ? Score() : Score::AtDepth(depth);
    const std::optional<int64_t> truth = TruthAt(module, condition, turn, score);
    if (!truth) return std::nullopt;
    if (*truth != 0) scores.insert(score);
  }
  return scores;
}

std::optional<Text> ScoresInWords(const std::set<Score>& scores, const Turn& turn) {
  if (scores.empty() || scores.begin()->outcome() != scores.rbegin()->outcome()) return {};
  if (scores.begin()->drawn()) return msg::kSaysDraw;
  const bool won = scores.begin()->won();
  const int64_t level = std::max(scores.begin()->level(), scores.rbegin()->level());
  const Text winner = Name(turn.petya == won);
  const auto say = [&](const Message& words) {
    return Text(words, winner, Genitive(turn.petya != won), level);
  };
  const bool all_up_to_level = std::ssize(scores) == level + 1;
  if (level > kMaxWordedLevel) return all_up_to_level ? say(msg::kSaysWins) : std::optional<Text>();
  if (level == 0) return say(msg::kSaysHasWon);
  if (all_up_to_level) return say(msg::kSaysWinsWithin);
  if (scores.size() > 1) return {};
  if (level == 1 && turn.moves_made > 0) return say(msg::kSaysWinsNextMove);
  if (level == 1) return say(won ? msg::kSaysW1 : msg::kSaysL1);
  if (level == 2 && turn.moves_made == 0) return say(won ? msg::kSaysW2 : msg::kSaysL2);
  return say(msg::kSaysWinsInExactly);
}

std::optional<Text> ConditionInWords(ir::Module& module, Expr condition, const Turn& turn);

// `some_move(c)` and `not some_move(c)`.
std::optional<Text> MoveInWords(ir::Module& module, Expr condition, const Turn& turn) {
  const bool denied = module[condition].op == Op::kNot;
  const ir::Node& any = module[denied ? module[condition].operands[0] : condition];
  if (any.op != Op::kAny || turn.moves_made == kMaxWordedMoves) return {};
  const ir::Node& moves = module[any.operands[0]];
  if (moves.op != Op::kForMoves) return {};
  const ir::Node& body = module[moves.operands[0]];
  if (body.op != Op::kList || body.operands.size() != 1 ||
      !std::ranges::equal(std::span(moves.operands).subspan(1), turn.position)) {
    return {};
  }
  Turn next{{}, !turn.petya, turn.moves_made + 1};
  for (size_t slot = 0; slot < turn.position.size(); ++slot) {
    next.position.push_back(module.Read({static_cast<int32_t>(moves.immediate + slot)}));
  }
  if (!denied && turn.moves_made == 0 &&
      ScoresOf(module, body.operands[0], next) == std::set{Score::Won(1)}) {
    return Text(msg::kSaysUnlucky, Name(next.petya), Genitive(turn.petya));
  }
  const std::optional<Text> after = ConditionInWords(module, body.operands[0], next);
  if (!after) return {};
  return Text(denied ? msg::kSaysNoMove : msg::kSaysSomeMove, Genitive(turn.petya), *after);
}

std::optional<Text> ConditionInWords(ir::Module& module, Expr condition, const Turn& turn) {
  Expr on_score = module.Const(1);
  std::vector<Text> parts;
  for (const Expr conjunct : ir::Conjuncts(module, condition)) {
    if (std::optional<Text> move = MoveInWords(module, conjunct, turn)) {
      parts.push_back(std::move(*move));
    } else {
      on_score = module.And(on_score, conjunct);
    }
  }
  if (!module.Is(on_score, 1)) {
    const auto scores = ScoresOf(module, on_score, turn);
    const auto words = scores ? ScoresInWords(*scores, turn) : std::nullopt;
    if (!words) return {};
    parts.insert(parts.begin(), *words);
  }
  if (parts.empty()) return {};
  Text all = parts[0];
  for (size_t i = 1; i < parts.size(); ++i) all = Text(msg::kSaysBoth, all, parts[i]);
  return all;
}

Text PlainItemInWords(const ir::Module& module, const ir::Shown& shown) {
  if (shown.is_winner) return msg::kAsksWinner;
  if (module[shown.expr].op == Op::kVar) return {msg::kAsksEvery, shown.text};
  if (module[shown.expr].op == Op::kGrundy) return msg::kAsksGrundy;
  if (shown.text == "level" && ir::FindReads(module, shown.expr).questions) return msg::kAsksLevel;
  return {msg::kAsksValue, shown.text};
}

Text ItemInWords(const ir::Module& module, const ir::Task& task, const ir::Item& item) {
  if (item.aggregate == Aggregate::kNone) return PlainItemInWords(module, item.arguments[0]);
  if (item.aggregate == Aggregate::kCount) {
    const bool of_values = task.loops.size() == 1 && task.starts.size() == 1;
    return of_values ? Text(msg::kAsksCountOfValues, task.loops[0].name) : msg::kAsksCountOfStarts;
  }
  static constexpr std::pair<Aggregate, const Message*> kWords[] = {
      {Aggregate::kMin, &msg::kAsksMin},           {Aggregate::kMax, &msg::kAsksMax},
      {Aggregate::kSum, &msg::kAsksSum},           {Aggregate::kProduct, &msg::kAsksProduct},
      {Aggregate::kSmallest, &msg::kAsksSmallest}, {Aggregate::kLargest, &msg::kAsksLargest},
      {Aggregate::kExactly, &msg::kAsksExactly},   {Aggregate::kAll, &msg::kAsksAll},
      {Aggregate::kArgmin, &msg::kAsksArgmin},     {Aggregate::kArgmax, &msg::kAsksArgmax}};
  std::vector<Text> others;
  for (const ir::Shown& shown : std::span(item.arguments).subspan(1)) {
    others.emplace_back(shown.text);
  }
  const Message& words =
      *std::ranges::find(kWords, item.aggregate, [](auto entry) { return entry.first; })->second;
  return {words, item.arguments[0].text, item.how_many, Text::Join(std::move(others), ", ")};
}

}  // namespace

Text QuestionInWords(ir::Module& module, const ir::Task& task) {
  std::vector<Text> items;
  items.reserve(task.items.size());
  for (const ir::Item& item : task.items) items.push_back(ItemInWords(module, task, item));
  Text asked = items.back();
  items.pop_back();
  if (!items.empty()) asked = Text(msg::kAsksBoth, Text::Join(std::move(items), ", "), asked);
  if (task.where.text.empty()) return asked;
  Turn turn;
  for (int slot = 0; slot < task.game.width(); ++slot) turn.position.push_back(module.Slot(slot));
  const std::optional<Text> words = ConditionInWords(module, task.where.expr, turn);
  return {msg::kAsksSuchThat, asked, words.value_or(Text(msg::kSaysAsWritten, task.where.text))};
}

}  // namespace pile::report
