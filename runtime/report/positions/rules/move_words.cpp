#include "runtime/report/positions/rules/move_words.h"

#include <algorithm>
#include <map>
#include <optional>

#include "compiler/ir/rewrite.h"
#include "compiler/messages/rule_words.h"
#include "runtime/report/positions/move_name.h"
#include "runtime/report/positions/rules/condition_words.h"

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;
using Binding = ir::MoveName::Binding;

using Verb = std::pair<Op, const Message*>;
constexpr Verb kVerbs[] = {{Op::kAdd, &msg::kDoAdd},
                           {Op::kSub, &msg::kDoSubtract},
                           {Op::kMul, &msg::kDoMultiply},
                           {Op::kDiv, &msg::kDoDivide}};

class MoveReader {
 public:
  MoveReader(ir::Module& module, const ir::Task& task, const ir::Move& move)
      : module_(module), game_(task.game), move_(move), speller_(module, task) {
    for (const Binding& binding : move.name.bindings) {
      if (binding.is_heap) {
        speller_.NameHeap(binding.value, binding.name);
        heaps_.push_back(&binding);
      } else if (module[binding.value].op == Op::kVar) {
        speller_.Name(binding.value, binding.name);
      }
    }
  }

  std::optional<Text> InWords() {
    std::vector<Text> parts;
    if (move_.is_pass()) parts.emplace_back(msg::kDoPass);
    if (OnlyChangesState()) parts.emplace_back(msg::kDoLeaveHeaps);
    for (const ir::Effect& effect : EffectsByName()) {
      if (!Add(parts, EffectWords(effect))) return std::nullopt;
    }
    if (move_.bag_change && !Add(parts, BagWords(*move_.bag_change))) return std::nullopt;
    Text deed = parts[0];
    for (size_t i = 1; i < parts.size(); ++i) deed = {msg::kBothHold, deed, parts[i]};
    parts = {deed};
    if (heaps_.size() > 1) parts.emplace_back(msg::kForDifferentHeaps, HeapNames());
    for (const ir::Clause& clause : move_.clauses) {
      if (!PicksHeap(clause) && !Add(parts, ClauseWords(clause))) return std::nullopt;
    }
    return Text::Join(std::move(parts), ", ");
  }

  Text AsWritten() {
    const ir::MoveName& name = move_.name;
    const std::string text = name.effects + (name.clauses.empty() ? "" : ' ' + name.clauses);
    const bool among_heaps = name.short_form && game_.Count(ir::Role::kHeap) != 1;
    std::vector<Text> parts = {{among_heaps ? msg::kDoAsWrittenToHeap : msg::kDoAsWritten, text}};
    // The guards of `each move` are not in that text.
    for (const ir::Clause& clause : move_.clauses) {
      const std::set<int> slots = ir::FindReads(module_, clause.expr).slots;
      const auto is_state = [&](int slot) { return game_.slots[slot].role == ir::Role::kState; };
      if (!clause.is_loop() && std::ranges::any_of(slots, is_state))
        Add(parts, ClauseWords(clause));
    }
    return Text::Join(std::move(parts), ", ");
  }

  // What `each move` adds; may be empty.
  Text Aftermath() {
    std::vector<Text> parts;
    for (const ir::Effect& effect : move_.each_move_effects) {
      const std::string& name = game_.slots[effect.slot].name;
      const std::optional<std::string> value = speller_.Spell(effect.value);
      parts.push_back(value ? Text::Join({name, *value}, " = ") : Text(msg::kStateChanges, name));
    }
    return parts.empty() ? Text() : Text(msg::kAfterMoveState, Text::Join(std::move(parts), ", "));
  }

 private:
  static bool Add(std::vector<Text>& parts, std::optional<Text> part) {
    if (part) parts.push_back(std::move(*part));
    return part.has_value();
  }

  bool OnlyChangesState() const {
    const auto on_state = [&](const ir::Effect& effect) {
      return game_.slots[effect.slot].role == ir::Role::kState;
    };
    return game_.slots[0].role != ir::Role::kState && !move_.bag_change && !move_.is_pass() &&
           std::ranges::all_of(move_.effects, on_state);
  }

  // Such as `+1`, whose words need no name for the heap.
  bool IsByANumber() const {
    if (move_.effects.size() != 1 || !move_.clauses.empty() || !move_.each_move_effects.empty())
      return false;
    const ir::Node& node = module_[move_.effects[0].value];
    const bool has_verb = std::ranges::count(kVerbs, node.op, &Verb::first) > 0;
    return has_verb && node.operands[0] == module_.Slot(move_.effects[0].slot) &&
           module_.AsConst(node.operands[1]);
  }

  // The IR has them by slot, which differs from copy to copy of the move.
  std::vector<ir::Effect> EffectsByName() const {
    std::vector<ir::Effect> effects = move_.effects;
    std::ranges::stable_sort(effects, {}, [&](const ir::Effect& effect) {
      return std::ranges::find(heaps_, module_.Const(effect.slot), &Binding::value);
    });
    return effects;
  }

  Text HeapNames() const {
    std::vector<Text> names;
    for (const Binding* heap : heaps_) names.emplace_back(heap->name);
    return Text::Join(std::move(names), ", ");
  }

  bool PicksHeap(const ir::Clause& clause) const {
    const auto is_index = [&](Expr expr) {
      return std::ranges::any_of(heaps_, [&](const Binding* heap) { return heap->value == expr; });
    };
    if (!game_.is_bag()) return false;
    const ir::Node& node = module_[clause.expr];
    return clause.is_loop() ? is_index(module_.Read(clause.var))
                            : node.op == Op::kNe && std::ranges::all_of(node.operands, is_index);
  }

  std::optional<Text> ClauseWords(const ir::Clause& clause) const {
    if (!clause.is_loop()) {
      const auto condition = ConditionWords(module_, game_, speller_, clause.expr);
      return condition ? std::optional(Text(msg::kOnlyIf, *condition)) : std::nullopt;
    }
    const std::optional<std::string> name = speller_.Spell(module_.Read(clause.var));
    const std::optional<Text> list = ListWords(module_, speller_, clause.expr);
    return name && list ? std::optional(Text(msg::kForAny, *name, *list)) : std::nullopt;
  }

  // `index` is a slot, or a place in the bag.
  Text Target(Expr index) const {
    const auto bound = std::ranges::find(heaps_, index, &Binding::value);
    const bool alone = game_.Count(ir::Role::kHeap) == 1;
    if (bound != heaps_.end() && IsByANumber())
      return alone ? msg::kTargetOnlyHeap : msg::kTargetAnyNamelessHeap;
    if (bound != heaps_.end() && !alone) {
      return {heaps_.size() == 1 ? msg::kTargetAnyHeap : msg::kTargetHeap, (*bound)->name};
    }
    if (bound != heaps_.end()) return {msg::kTargetHeap, (*bound)->name};
    const int64_t slot = *module_.AsConst(index);
    if (game_.slots[slot].role == ir::Role::kState) return game_.slots[slot].name;
    return {msg::kTargetHeap, HeapName(game_, slot)};
  }

  // `old` is how the target is spelled.
  std::optional<Text> ChangeWords(const Text& target, const std::string& old, Expr value) const {
    const ir::Node& node = module_[value];
    for (const auto& [op, verb] : kVerbs) {
      if (node.op != op || speller_.OverAllHeaps(value) || speller_.Spell(node.operands[0]) != old)
        continue;
      if (const auto amount = speller_.Spell(node.operands[1])) return Text(*verb, target, *amount);
    }
    const std::optional<std::string> spelled = speller_.Spell(value);
    return spelled ? std::optional(Text(msg::kDoSet, target, *spelled)) : std::nullopt;
  }

  std::optional<Text> EffectWords(const ir::Effect& effect) const {
    return ChangeWords(Target(module_.Const(effect.slot)),
                       *speller_.Spell(module_.Slot(effect.slot)), effect.value);
  }

  std::optional<Text> BagWords(const ir::BagChange& change) const {
    if (change.taken.size() != 1) return std::nullopt;
    const auto heap = std::ranges::find(heaps_, change.taken[0], &Binding::value);
    const ir::Node& parts = module_[change.parts];
    const std::optional<std::string> spelled = speller_.Spell(change.parts);
    if (heap == heaps_.end() || parts.op != Op::kList || !spelled) return std::nullopt;
    const Text target = Target(change.taken[0]);
    if (parts.operands.empty()) return Text(msg::kDoRemove, target);
    if (parts.operands.size() == 1) return ChangeWords(target, (*heap)->name, parts.operands[0]);
    return Text(msg::kDoSplit, target, spelled->substr(1, spelled->size() - 2));
  }

  ir::Module& module_;
  const ir::Game& game_;
  const ir::Move& move_;
  Speller speller_;
  std::vector<const Binding*> heaps_;
};

// The IR has a copy of the move for each heap, each simplified on its own. Words are true of the
// move only if every copy gives the same ones.
Text KindInWords(ir::Module& module, const ir::Task& task,
                 const std::vector<const ir::Move*>& copies) {
  MoveReader first(module, task, *copies[0]);
  const std::optional<Text> words = first.InWords();
  const bool agreed =
      words && std::ranges::all_of(copies, [&](const ir::Move* copy) {
        return MoveReader(module, task, *copy).InWords().value_or(Text()).In({}) == words->In({});
      });
  Text text = Text::Join({agreed ? *words : first.AsWritten(), first.Aftermath()}, "");
  const std::string& label = copies[0]->name.label;
  return label.empty() ? text : Text(msg::kLabelledMove, label, text);
}

}  // namespace

std::vector<Text> MovesInWords(ir::Module& module, const ir::Task& task) {
  std::map<int, std::vector<const ir::Move*>> kinds;
  for (const ir::Move& move : task.game.moves) kinds[move.kind].push_back(&move);
  std::vector<Text> moves;
  moves.reserve(kinds.size());
  for (const auto& [kind, copies] : kinds) moves.push_back(KindInWords(module, task, copies));
  return moves;
}

}  // namespace pile::report
