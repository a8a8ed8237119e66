#include "compiler/sema/effects.h"

#include <map>
#include <ranges>

#include "compiler/messages/rules.h"
#include "compiler/sema/expression.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;
using Role = Symbol::Role;

// `into (a, b)`, `into [a, b]` or `into` any list; a list among the parts gives its items.
Expr PartsOf(const Node& node, const Context& context) {
  std::vector<Expr> lists;
  for (const Node& part : node.kind == Kind::kBracketed ? node.From(0) : std::span(&node, 1)) {
    const Value value = context.Lower(part);
    lists.push_back(value.type == Type::kList
                        ? value.expr
                        : context.module().List({context.AsInteger(value, part)}));
  }
  return Concat(context.module(), lists);
}

[[noreturn]] void RejectTarget(const Node& node, const Symbol* symbol, const Context& context) {
  const bool is_param = symbol != nullptr && symbol->role == Role::kParam;
  Reject(Text(msg::kNotAssignable, context.Spelling(node.span)), context.Where(node),
         {is_param ? msg::kParamIsOnlyTheStart : msg::kWhatMovesChange},
         "move h += 1 for h in heaps");
}

}  // namespace

Effects::Target Effects::IndexedTarget(const Node& node, const Context& context) {
  return {.is_indexed = true,
          .index = context.Integer(node[1]),
          .value = context.Integer(node),
          .text = context.Spelling(node.span),
          .span = context.Where(node)};
}

std::vector<Effects::Target> Effects::TargetsOf(const Node& node, const Context& context) {
  ir::Module& module = context.module();
  if (node.kind == Kind::kIndexed && context.IsHeaps(node[0]))
    return {IndexedTarget(node, context)};
  const Symbol* symbol = node.kind == Kind::kReference ? context.Resolve(node).symbol : nullptr;
  if (symbol == nullptr) RejectTarget(node, symbol, context);
  if (symbol->role == Role::kArgument) return TargetsOf(*symbol->node, context.In(*symbol->scope));

  Target target{
      .is_heap = symbol->role != Role::kState, .text = node.text, .span = context.Where(node)};
  if (symbol->role == Role::kHeap || symbol->role == Role::kState) {
    target.value = context.Integer(node);
    target.index = module.Const(module[target.value].immediate);
    return {target};
  }
  if (symbol->heaps.empty()) RejectTarget(node, symbol, context);
  std::vector<Target> targets;
  for (const Expr index : symbol->heaps) {
    target.index = index;
    target.value = symbol->value.is_list() ? module[symbol->value.expr].operands[targets.size()]
                                           : symbol->value.expr;
    targets.push_back(target);
  }
  return targets;
}

void Effects::Add(const Node& effect, const Context& context) {
  if (effect.kind == Kind::kAssignment) return Assign(effect[0], effect[1], effect[2], context);
  if (effect.kind == Kind::kPassEffect)
    Reject(msg::kPassWithEffects, effect.span, {}, "move used = 1 if used == 0");
  const Expr parts =
      effect.kind == Kind::kSplitEffect ? PartsOf(effect[1], context) : context.module().List({});
  for (const Target& target : TargetsOf(effect[0], context)) {
    if (!target.is_heap) Reject(Text(msg::kSplitOfState, target.text), target.span);
    Record(target, parts, context);
  }
}

void Effects::Assign(const Node& target, const Node& sign, const Node& value,
                     const Context& context) {
  ir::Module& module = context.module();
  const Span span = context.scope->Blame({sign.span.begin, value.span.end});
  const std::vector<Target> targets = TargetsOf(target, context);
  const Value given = context.Lower(value);
  // A group of heaps takes one number for all, or a list with a number for each.
  const bool one_each = given.type == Type::kList && context.Lower(target).is_list();
  if (one_each) {
    const Expr length = module.Make(Op::kLen, {given.expr}, span);
    Require(module.Binary(Op::kEq, length, module.Const(std::ssize(targets))),
            ir::FaultKind::kBadIndex, span, module);
  }
  for (int64_t i = 0; const Target& one : targets) {
    Expr result = one_each ? module.Binary(Op::kIndex, given.expr, module.Const(i++), span)
                           : context.AsInteger(given, value);
    if (sign.text != "=") result = module.Binary(ArithmeticOf(sign), one.value, result, span);
    Record(one, one.is_heap && context.is_bag() ? module.List({result}) : result, context);
  }
}

void Effects::Require(Expr holds, ir::FaultKind fault, Span span, ir::Module& module) {
  if (module.Is(holds, 1)) return;
  checks_.push_back(
      {module.Not(holds), module.Make(Op::kFail, {}, span, static_cast<int64_t>(fault))});
  CheckLimit(checks_.size(), kMaxDepth, msg::kExpressionTooDeep, span);
}

void Effects::Record(const Target& target, Expr value, const Context& context) {
  ir::Module& module = context.module();
  context.unit->effort.Spend(1 + changes_.size() / 8, target.span);
  if (target.is_indexed) {
    const Expr count = module.Make(Op::kLen, {context.Heaps({.span = target.span})});
    Require(module.And(module.Binary(Op::kLe, module.Const(0), target.index),
                       module.Binary(Op::kLt, target.index, count)),
            ir::FaultKind::kBadIndex, target.span, module);
  }
  for (const auto& [earlier, earlier_value] : changes_) {
    if (earlier.is_heap != target.is_heap) continue;
    const bool same = earlier.index == target.index;
    if (same && (certain_ || !target.is_heap || earlier.text == target.text)) {
      Reject(Text(msg::kTargetChangedTwice, target.text), target.span,
             {msg::kEffectsReadOldPosition});
    }
    // Two variables over the heaps are kept apart by a guard.
    if (same || earlier.is_indexed || target.is_indexed) {
      Require(module.Binary(Op::kNe, earlier.index, target.index), ir::FaultKind::kSameTarget,
              target.span, module);
    }
  }
  changes_.push_back({target, value});
}

std::optional<Span> Effects::FirstOnHeap() const {
  for (const auto& [target, value] : changes_) {
    if (target.is_heap) return target.span;
  }
  return {};
}

void Effects::CheckApartFrom(const Effects& other) const {
  for (const auto& [own, own_value] : changes_) {
    for (const auto& [theirs, their_value] : other.changes_) {
      if (own.is_heap || theirs.is_heap || own.index != theirs.index) continue;
      Reject(Text(msg::kTargetChangedTwice, own.text), own.span, {msg::kEachMoveChangesItToo});
    }
  }
}

void Effects::WriteTo(std::vector<ir::Effect>& effects, std::optional<ir::BagChange>& bag_change,
                      const Context& context) const {
  ir::Module& module = context.module();
  std::map<int, Expr> values;
  std::vector<Expr> taken;
  std::vector<Expr> parts;
  for (const auto& [target, value] : changes_) {
    if (target.is_heap && context.is_bag()) {
      taken.push_back(target.index);
      parts.push_back(value);
    } else if (!target.is_indexed) {
      values[static_cast<int>(*module.AsConst(target.index))] = value;
    } else {
      const auto known = module.AsConst(target.index);
      const bool is_inside = known && *known >= 0 && *known < context.frame->heap_slots;
      for (int heap = 0; heap < context.frame->heap_slots; ++heap) {
        if (is_inside && heap != *known) continue;
        Expr& slot = values.emplace(heap, module.Slot(heap)).first->second;
        slot = module.Select(module.Binary(Op::kEq, target.index, module.Const(heap)), value, slot);
      }
    }
  }
  // The checks go before the value that is computed first.
  if (!taken.empty()) bag_change = {taken, Concat(module, parts)};
  for (const auto& [fails, fault] : std::views::reverse(checks_)) {
    Expr& first = bag_change ? bag_change->parts : values.emplace(0, module.Slot(0)).first->second;
    first = module.Select(fails, bag_change ? module.List({fault}) : fault, first);
  }
  for (const auto& [slot, value] : values) effects.push_back({slot, value});
}

}  // namespace pile::sema
