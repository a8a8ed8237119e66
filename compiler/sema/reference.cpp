// Names and calls.
#include "compiler/ir/fault.h"
#include "compiler/messages/expressions.h"
#include "compiler/sema/builtin.h"
#include "compiler/sema/expression.h"

namespace pile::sema {
namespace {

using Role = Symbol::Role;

Value CallDef(const Symbol& def, const Call& call) {
  const Context& context = call.context;
  context.unit->names.CheckDefinition(def);
  CheckArgumentCount(def, call.arguments.size(), call.span);
  Scope inside(def, call.span);
  for (size_t i = 0; i < call.arguments.size(); ++i) {
    inside.Declare(Role::kLocal, def.parameters[i]).value = context.Lower(call.arguments[i]);
  }
  return context.In(inside).Lower(*def.node);
}

Value ReadSlot(const Symbol& symbol, const Node& name, const Context& context) {
  const Frame& frame = context.Position(name);
  const size_t slot = symbol.index + (symbol.role == Role::kState ? frame.heap_slots : 0);
  if (slot >= frame.slots.size()) {
    Reject(Text(msg::kStateNotStartedYet, symbol.name), context.Where(name));
  }
  return {Type::kInteger, frame.slots[slot]};
}

bool ReadsVariable(const Constant& constant, const Globals& globals) {
  return std::ranges::any_of(
      constant.reads, [&](const auto& read) { return globals.variable(*read.first).has_value(); });
}

const Constant& ConstantOf(const Symbol& symbol, Span place, const Context& context) {
  Unit& unit = *context.unit;
  Globals& globals = *context.globals;
  if (globals.dependents.contains(&symbol)) return globals.dependents.at(&symbol);
  const auto plain = unit.constants.find(&symbol);
  if (plain != unit.constants.end() && !ReadsVariable(plain->second, globals)) return plain->second;

  if (!globals.under_way.insert(&symbol).second) {
    Reject(Text(msg::kDefinedByItself, symbol.name), place);
  }
  Constant constant;
  Frame frame{.stage = Stage::kConstant};
  constant.value =
      Context{&unit, &globals, &constant.reads, symbol.scope, &frame}.Lower(*symbol.node);
  globals.under_way.erase(&symbol);

  // A fault under one task's overrides must fail that task alone, so it waits until run time.
  const bool depends = ReadsVariable(constant, globals);
  ir::Expr& expr = constant.value.expr;
  expr = depends ? unit.folder.ComputeIfCheap(expr) : unit.folder.Compute(expr);
  return (depends ? globals.dependents : unit.constants)[&symbol] = std::move(constant);
}

// A task's loop gives integers, but a const that it overrides stays a condition if it was one.
Value AsDeclared(const Symbol& symbol, Value value, Unit& unit) {
  const auto declared = unit.constants.find(&symbol);
  if (declared == unit.constants.end() || declared->second.value.type != Type::kBoolean)
    return value;
  return {Type::kBoolean, unit.module.Binary(ir::Op::kNe, value.expr, unit.module.Const(0))};
}

Value ReadSymbol(const Symbol& symbol, const Node& name, const Context& context) {
  switch (symbol.role) {
    case Role::kParam:
    case Role::kConst:
      return ReadGlobal(symbol, context.Where(name), context);
    case Role::kHeap:
    case Role::kState:
      return ReadSlot(symbol, name, context);
    case Role::kArgument:
      return context.In(*symbol.scope).Lower(*symbol.node);
    default:
      return symbol.value;
  }
}

}  // namespace

Value ReadGlobal(const Symbol& symbol, Span place, const Context& context) {
  if (symbol.role == Role::kParam && context.frame->stage == Stage::kConstant) {
    Reject(Text(msg::kConstReadsParam, symbol.name), place, {msg::kDefMayReadParam},
           "def twice = 2 * " + symbol.name);
  }
  context.reads->emplace(&symbol, place);
  if (const auto value = context.globals->variable(symbol)) {
    return AsDeclared(symbol, *value, *context.unit);
  }
  const Constant& constant = ConstantOf(symbol, place, context);
  context.unit->effort.Spend(constant.reads.size(), place);
  for (const auto& [read, inner_place] : constant.reads) context.reads->emplace(read, place);
  return constant.value;
}

Value LowerReference(const Node& node, const Context& context) {
  const Call call(node, context);
  const auto [symbol, builtin] = context.Resolve(call.name);
  if (symbol != nullptr && symbol->role == Role::kRule) {
    Reject(Text(msg::kRuleAsValue, symbol->name), call.span, {}, "use " + symbol->name);
  }
  if (symbol != nullptr && symbol->role != Role::kDef) {
    if (node.kind == Kind::kCall) Reject(Text(msg::kNotAFunction, symbol->name), call.span);
    return ReadSymbol(*symbol, node, context);
  }
  if (builtin != nullptr) call.CheckArgumentCount(*builtin);
  const Value value = builtin != nullptr ? builtin->lower(call) : CallDef(*symbol, call);
  return {value.type, context.unit->folder.ComputeIfCheap(value.expr)};
}

}  // namespace pile::sema
