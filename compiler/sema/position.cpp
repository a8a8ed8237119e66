// The built-in names that read the position, or ask the solver about it.
#include "compiler/messages/expressions.h"
#include "compiler/sema/builtin.h"
#include "compiler/sema/expression.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

Expr Opponent(ir::Module& module, Expr player) {
  return module.Binary(Op::kSub, module.Const(3), player);
}

Value Heaps(const Call& call) { return {Type::kList, call.context.Heaps(call.name)}; }

Value Total(const Call& call) {
  return {Type::kInteger, call.module().Fold(Op::kAdd, call.context.Heaps(call.name), call.span)};
}

Value Player(const Call& call) {
  ir::Module& module = call.module();
  Frame& frame = *call.context.frame;
  // Who moves next is the same after every move, so this is no reason to look past one.
  const bool position_read = frame.position_read;
  call.context.Position(call.name).position_read = position_read;
  frame.mover_read = true;
  const Expr usual_order = module.Binary(Op::kEq, frame.starter, module.Const(1));
  return {Type::kInteger, module.Select(usual_order, frame.mover, Opponent(module, frame.mover))};
}

Value KindOfMove(const Call& call) {
  Frame& frame = *call.context.frame;
  if (!frame.kind.present()) {
    Reject(msg::kKindOutsideMove, call.span, {}, "each move last = kind if kind != last");
  }
  frame.position_read = true;
  frame.kind_read = call.span;
  return {Type::kInteger, frame.kind};
}

// The operands of a question: `first`, if present, and then the position.
std::vector<Expr> Operands(const Call& call, Expr first = {}) {
  if (call.context.frame->stage != Stage::kTask) {
    Reject(Text(msg::kQuestionOutsideTask, call.name.text), call.span, {},
           "task 20: min(S) where W2");
  }
  std::vector<Expr> operands = call.context.Position(call.name).slots;
  if (first.present()) operands.insert(operands.begin(), first);
  return operands;
}

Expr Ask(Op op, const Call& call, Expr first = {}) {
  return call.module().Make(op, Operands(call, first), call.span);
}

template <int64_t outcome>
Value HasOutcome(const Call& call) {
  return {Type::kBoolean,
          call.module().Binary(Op::kEq, Ask(Op::kOutcome, call), call.module().Const(outcome))};
}

template <Op op>
Value Measure(const Call& call) {
  return {Type::kInteger, Ask(op, call)};
}

Value Winner(const Call& call) {
  ir::Module& module = call.module();
  const Expr won = HasOutcome<1>(call).expr;
  const Expr mover = call.context.frame->mover;
  const Expr otherwise =
      module.Select(HasOutcome<-1>(call).expr, Opponent(module, mover), module.Const(0));
  return {Type::kWinner, module.Select(won, mover, otherwise)};
}

template <Op op>
Value Within(const Call& call) {
  return {Type::kBoolean, Ask(op, call, call.Integer(0))};
}

template <Op op>
Value ExactLevel(const Call& call) {
  ir::Module& module = call.module();
  const int64_t level = NumberOf({.span = call.span, .text = call.name.text.substr(1)});
  const Expr within = Ask(op, call, module.Const(level));
  if (level == 0) return {Type::kBoolean, within};
  return {Type::kBoolean, module.And(within, module.Not(Ask(op, call, module.Const(level - 1))))};
}

// The position after any one move, in which the arguments of `some_move` and its kin are read.
class AfterMove {
 public:
  explicit AfterMove(const Call& call) : call_(call), frame_(*call.context.frame) {
    ir::Module& module = call.module();
    const int width = static_cast<int>(Operands(call).size());
    first_var_ = module.NewVar(width + 2);
    for (int slot = 0; slot < width; ++slot) frame_.slots[slot] = Read(slot);
    frame_.kind = Read(width);
    frame_.mover = Opponent(module, frame_.mover);
  }

  Value Lower(const Node& node) { return call_.context.At(frame_).Lower(node); }

  // The argument with that index; true if it is left out.
  Expr Condition(size_t argument) {
    if (argument >= call_.arguments.size()) return call_.module().Const(1);
    const Node& node = call_.arguments[argument];
    frame_.position_read = false;
    const Expr condition = call_.context.At(frame_).Condition(node);
    if (!frame_.position_read && node.text != "true") {
      Reject(Text(msg::kConditionIgnoresMove, call_.name.text), call_.context.Where(node),
             {msg::kParamsKeepStartValues}, "some_move(total >= 20)");
    }
    return condition;
  }

  // Equal for two moves exactly when they reach the same position.
  Expr Identity() const { return Read(static_cast<int>(frame_.slots.size()) + 1); }

  // `item` for each move with `condition`; `wrapper` is kList, or kWrap if the item is a list.
  Expr Each(Expr item, Expr condition, Op wrapper = Op::kList) const {
    ir::Module& module = call_.module();
    const Expr body =
        module.Select(condition, module.Make(wrapper, {item}), module.Make(wrapper, {}));
    return module.Make(Op::kForMoves, Operands(call_, body), call_.span, first_var_.id);
  }

 private:
  Expr Read(int offset) const { return call_.module().Read({first_var_.id + offset}); }

  const Call& call_;
  Frame frame_;
  ir::Var first_var_;
};

Value SomeMove(const Call& call) {
  ir::Module& module = call.module();
  AfterMove after(call);
  return {Type::kBoolean, module.Make(Op::kAny, {after.Each(after.Condition(0), module.Const(1))})};
}

Value EveryMove(const Call& call) {
  ir::Module& module = call.module();
  const Expr yes = module.Const(1);
  const Expr has_move = module.Make(Op::kAny, {AfterMove(call).Each(yes, yes)});
  AfterMove after(call);
  return {Type::kBoolean,
          module.And(has_move, module.Make(Op::kAll, {after.Each(after.Condition(0), yes)}))};
}

Value CountMoves(const Call& call) {
  ir::Module& module = call.module();
  AfterMove after(call);
  const Expr reached = after.Each(after.Identity(), after.Condition(0));
  return {Type::kInteger,
          module.Make(Op::kLen, {module.Make(Op::kDistinct, {reached}, call.span)})};
}

Value AfterMoves(const Call& call) {
  AfterMove after(call);
  const Value item = after.Lower(call.arguments[0]);
  const Expr all =
      after.Each(item.expr, after.Condition(1), item.is_list() ? Op::kWrap : Op::kList);
  return {item.names_winners() ? Type::kWinnerList : Type::kList,
          call.module().Make(item.is_list() ? Op::kJoinDistinct : Op::kDistinct, {all}, call.span)};
}

constexpr Builtin kPositionBuiltins[] = {
    {"heaps", 0, 0, Heaps},
    {"total", 0, 0, Total},
    {"player", 0, 0, Player},
    {"kind", 0, 0, KindOfMove},
    {"won", 0, 0, HasOutcome<1>},
    {"lost", 0, 0, HasOutcome<-1>},
    {"drawn", 0, 0, HasOutcome<0>},
    {"winner", 0, 0, Winner},
    {"level", 0, 0, Measure<Op::kLevel>},
    {"grundy", 0, 0, Measure<Op::kGrundy>},
    {"wins_within(2)", 1, 1, Within<Op::kWinsWithin>},
    {"loses_within(2)", 1, 1, Within<Op::kLosesWithin>},
    {"some_move(W1)", 1, 1, SomeMove},
    {"every_move(W1)", 1, 1, EveryMove},
    {"count_moves(lost)", 0, 1, CountMoves},
    {"after_moves(total, lost)", 1, 2, AfterMoves},
};

constexpr Builtin kWonAtLevel{"W2", 0, 0, ExactLevel<Op::kWinsWithin>};
constexpr Builtin kLostAtLevel{"L2", 0, 0, ExactLevel<Op::kLosesWithin>};

}  // namespace

std::span<const Builtin> PositionBuiltins() { return kPositionBuiltins; }

const Builtin* FindLevelBuiltin(std::string_view name) {
  if (name.size() < 2 || name.find_first_not_of("0123456789", 1) != std::string_view::npos) {
    return nullptr;
  }
  return name[0] == 'w' ? &kWonAtLevel : name[0] == 'l' ? &kLostAtLevel : nullptr;
}

}  // namespace pile::sema
