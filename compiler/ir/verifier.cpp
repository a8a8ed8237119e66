#include "compiler/ir/verifier.h"

#include "compiler/ir/printer.h"
#include "compiler/ir/rewrite.h"

namespace pile::ir {
namespace {

bool Fits(char wanted, Type given, Type result) {
  switch (wanted) {
    case 'i':
      return given == Type::kInt;
    case 'l':
      return given == Type::kList;
    case 'n':
      return given == Type::kListOfLists;
    default:
      return given == result && (wanted == 'x' || given != Type::kInt);
  }
}

bool MatchesSignature(const Module& module, const Node& node) {
  std::string wanted(Info(node.op).operands);
  if (wanted.ends_with('*')) {
    wanted.pop_back();
    if (node.operands.size() + 1 < wanted.size()) return false;
    wanted.resize(node.operands.size(), wanted.back());
  }
  return std::ranges::equal(wanted, node.operands, [&](char type, Expr operand) {
    return Fits(type, module[operand].type, node.type);
  });
}

class Verifier {
 public:
  Verifier(const Module& module, const Game& game) : module_(module), game_(game) {}

  std::vector<std::string> Run(const Task& task) {
    for (const Move& move : game_.moves) CheckMove(move);
    for (const Condition& rule : game_.always) Check(rule.expr, Type::kInt);
    for (const EndRule& rule : game_.end_rules) {
      Check(rule.when.expr, Type::kInt);
      const bool names_a_player =
          rule.verdict == Verdict::kFirstWins || rule.verdict == Verdict::kSecondWins;
      if (names_a_player && !game_.player_slot()) problems_.emplace_back("no slot for the player");
    }
    CheckQuestion(task);
    return std::move(problems_);
  }

 private:
  void CheckMove(const Move& move) {
    for (const Clause& clause : move.clauses) {
      Check(clause.expr, clause.is_loop() ? Type::kList : Type::kInt);
      if (clause.is_loop()) bound_.insert(clause.var);
    }
    for (const auto* effects : {&move.effects, &move.each_move_effects}) {
      for (const Effect& effect : *effects) {
        Check(effect.value, Type::kInt);
        const bool assignable = effect.slot >= 0 && effect.slot < game_.width() &&
                                (game_.slots[effect.slot].role == Role::kHeap ||
                                 game_.slots[effect.slot].role == Role::kState);
        if (!assignable) Report("an effect on neither heap nor state", effect.value);
      }
    }
    if (move.bag_change) {
      for (const Expr index : move.bag_change->taken) Check(index, Type::kInt);
      Check(move.bag_change->parts, Type::kList);
      if (!game_.is_bag()) Report("a split outside a bag", move.bag_change->parts);
    }
    bound_.clear();
  }

  void CheckQuestion(const Task& task) {
    for (const Loop& loop : task.loops) {
      Check(loop.list, loop.open ? Type::kInt : Type::kList);
      bound_.insert(loop.var);
    }
    for (const auto& start : task.starts) {
      if (std::ssize(start) != game_.width()) problems_.emplace_back("a start of the wrong width");
      for (const Expr slot : start) Check(slot, Type::kInt);
    }
    for (const Assertion& assertion : task.assertions) Check(assertion.holds, Type::kInt);
    may_ask_ = true;
    Check(task.where.expr, Type::kInt);
    for (const Item& item : task.items) {
      for (const Shown& argument : item.arguments) {
        Check(argument.expr, module_[argument.expr].type == Type::kInt ? Type::kInt : Type::kList);
      }
    }
  }

  void Check(Expr root, Type type) {
    if (module_[root].type != type) Report("the wrong type", root);
    const Reads reads = FindReads(module_, root);
    if (!std::ranges::includes(bound_, reads.vars)) Report("an unbound variable", root);
    if (!reads.slots.empty() && *reads.slots.rbegin() >= game_.width())
      Report("no such slot", root);
    if (reads.questions && !may_ask_) Report("a question outside a task", root);
    Walk(module_, {&root, 1}, [&](Expr expr) {
      const Node& node = module_[expr];
      const bool whole_position =
          !IsQuestion(node.op) ||
          node.operands.size() + 2 == Info(node.op).operands.size() + game_.slots.size();
      if (!MatchesSignature(module_, node) || !whole_position) Report("wrong operands", expr);
    });
  }

  void Report(const std::string& problem, Expr expr) {
    problems_.push_back(problem + ": " + Print(module_, expr));
  }

  const Module& module_;
  const Game& game_;
  std::set<Var> bound_;
  bool may_ask_ = false;
  std::vector<std::string> problems_;
};

}  // namespace

std::vector<std::string> Verify(const Module& module, const Task& task) {
  return Verifier(module, task.game).Run(task);
}

}  // namespace pile::ir
