#include "compiler/ir/printer.h"

#include <map>

#include "compiler/ir/rewrite.h"

namespace pile::ir {
namespace {

// A shared operand longer than this gets a name, which keeps the text linear in the graph.
constexpr size_t kLongestRepeated = 40;

constexpr std::string_view kRoles[] = {"heap", "bag", "state", "player", "param"};
constexpr std::string_view kVerdicts[] = {"last move wins", "last move loses", "next move wins",
                                          "first wins",     "second wins",     "draw",
                                          "unknown"};
constexpr std::string_view kAggregates[] = {"show",    "count",   "min",      "max",
                                            "sum",     "product", "smallest", "largest",
                                            "exactly", "all",     "argmin",   "argmax"};

std::string VarName(int64_t id) { return 'v' + std::to_string(id); }
std::string SlotName(int64_t index) { return 's' + std::to_string(index); }

std::string Joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : ", ") + part;
  return text;
}

std::string Spell(const Node& node, std::vector<std::string> operands) {
  const std::string spelling(Info(node.op).spelling);
  switch (node.op) {
    case Op::kConst:
      return std::to_string(node.immediate);
    case Op::kSlot:
      return SlotName(node.immediate);
    case Op::kVar:
      return VarName(node.immediate);
    case Op::kList:
      return '[' + Joined(operands) + ']';
    case Op::kFold:
      operands.emplace(operands.begin(), Info(node.folded()).spelling);
      break;
    case Op::kFor:
    case Op::kForMoves:
      operands.insert(operands.begin(), VarName(node.immediate));
      break;
    default:
      if (spelling[0] < 'a' || node.op == Op::kAnd || node.op == Op::kOr) {
        return '(' + operands[0] + ' ' + spelling + ' ' + operands[1] + ')';
      }
  }
  return spelling + '(' + Joined(operands) + ')';
}

std::string PrintAll(const Module& module, const std::vector<Expr>& exprs) {
  std::vector<std::string> parts;
  parts.reserve(exprs.size());
  for (const Expr expr : exprs) parts.push_back(Print(module, expr));
  return Joined(parts);
}

std::string PrintMove(const Module& module, const Move& move) {
  std::string text = "  move, kind " + std::to_string(move.kind) + '\n';
  for (const Clause& clause : move.clauses) {
    text += clause.is_loop() ? "    for " + VarName(clause.var.id) + " in " : "    if ";
    text += Print(module, clause.expr) + '\n';
  }
  if (move.is_pass()) text += "    pass\n";
  if (move.bag_change) {
    text += "    heaps at [" + PrintAll(module, move.bag_change->taken) +
            "] := " + Print(module, move.bag_change->parts) + '\n';
  }
  for (const auto* effects : {&move.effects, &move.each_move_effects}) {
    for (const Effect& effect : *effects) {
      text += effects == &move.effects ? "    " : "    then ";
      text += SlotName(effect.slot) + " := " + Print(module, effect.value) + '\n';
    }
  }
  return text;
}

std::string PrintGame(const Module& module, const Game& game) {
  std::string text;
  for (int i = 0; i < game.width(); ++i) {
    const Slot& slot = game.slots[i];
    text += "  " + SlotName(i) + ": " + std::string(kRoles[static_cast<int>(slot.role)]) +
            (slot.name.empty() ? "" : ' ' + slot.name) + '\n';
  }
  for (const Move& move : game.moves) text += PrintMove(module, move);
  for (const Condition& rule : game.always) text += "  always " + Print(module, rule.expr) + '\n';
  for (const EndRule& rule : game.end_rules) {
    text += (rule.when_stuck ? "  end when stuck and " : "  end when ") +
            Print(module, rule.when.expr) + ": " +
            std::string(kVerdicts[static_cast<int>(rule.verdict)]) + '\n';
  }
  return text;
}

}  // namespace

std::string Print(const Module& module, Expr expr) {
  std::map<Expr, int> uses;
  Walk(module, {&expr, 1}, [&](Expr user) {
    for (const Expr operand : module[user].operands) ++uses[operand];
  });
  std::map<Expr, std::string> texts;
  std::vector<std::string> named;
  Walk(module, {&expr, 1}, [&](Expr next) {
    std::vector<std::string> operands;
    for (const Expr operand : module[next].operands) operands.push_back(texts[operand]);
    std::string text = Spell(module[next], std::move(operands));
    if (uses[next] > 1 && text.size() > kLongestRepeated) {
      const std::string name = '%' + std::to_string(named.size() + 1);
      named.push_back(name + " = " + text);
      text = name;
    }
    texts[next] = std::move(text);
  });
  return texts[expr] + (named.empty() ? "" : " with " + Joined(named));
}

std::string Print(const Module& module, const Task& task) {
  std::string text = "task " + task.name + '\n' + PrintGame(module, task.game);
  for (const Loop& loop : task.loops) {
    text += "  loop " + loop.name + " as " + VarName(loop.var.id) + " in " +
            Print(module, loop.list) + (loop.open ? "..\n" : "\n");
  }
  for (const auto& start : task.starts) text += "  start " + PrintAll(module, start) + '\n';
  for (const Assertion& rule : task.assertions) {
    text += "  assert " + Print(module, rule.holds) + '\n';
  }
  text += "  where " + Print(module, task.where.expr) + '\n';
  for (const Item& item : task.items) {
    text += "  " + std::string(kAggregates[static_cast<int>(item.aggregate)]);
    if (item.how_many > 0) text += ' ' + std::to_string(item.how_many);
    for (const Shown& argument : item.arguments) text += ' ' + Print(module, argument.expr);
    text += '\n';
  }
  return text;
}

}  // namespace pile::ir
