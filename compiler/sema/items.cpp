#include "compiler/sema/items.h"

#include "compiler/messages/tasks.h"
#include "compiler/sema/builtin.h"
#include "compiler/sema/expression.h"
#include "compiler/syntax/spelling.h"

namespace pile::sema {
namespace {

using ir::Aggregate;

Value OutOfPlace(const Call& call) {
  Reject(Text(msg::kAggregateOutOfPlace, call.name.text), call.span, {msg::kAggregateIsWholeItem},
         "count(), max(S) where W2");
}

// The names that are only aggregates; the others are also functions of a list.
constexpr Builtin kOnlyAggregates[] = {
    {"count()", 0, Builtin::kMany, OutOfPlace},
    {"smallest(2, S)", 2, 2, OutOfPlace},
    {"largest(2, S)", 2, 2, OutOfPlace},
    {"exactly(2, S)", 2, 2, OutOfPlace},
    {"argmin(K + S, K, S)", 2, Builtin::kMany, OutOfPlace},
    {"argmax(K + S, K, S)", 2, Builtin::kMany, OutOfPlace},
};

constexpr std::pair<std::string_view, Aggregate> kAggregates[] = {
    {"count", Aggregate::kCount},     {"min", Aggregate::kMin},
    {"max", Aggregate::kMax},         {"sum", Aggregate::kSum},
    {"product", Aggregate::kProduct}, {"smallest", Aggregate::kSmallest},
    {"largest", Aggregate::kLargest}, {"exactly", Aggregate::kExactly},
    {"all", Aggregate::kAll},         {"argmin", Aggregate::kArgmin},
    {"argmax", Aggregate::kArgmax}};

Aggregate AggregateOf(const Node& node, const Context& context) {
  const Builtin* builtin = CalledBuiltin(node, context);
  if (builtin == nullptr) return Aggregate::kNone;
  const auto* found =
      std::ranges::find(kAggregates, builtin->name(), [](auto row) { return row.first; });
  if (found == std::end(kAggregates)) return Aggregate::kNone;
  if (builtin->lower == OutOfPlace) return found->second;
  return node.size() == 2 && !context.Lower(node[1]).is_list() ? found->second : Aggregate::kNone;
}

int64_t HowMany(const Node& node, int64_t least, const Context& context) {
  const auto count = context.module().AsConst(context.Integer(node));
  if (!count || *count < least) Reject(msg::kHowManyNotConstant, node.span, {}, "smallest(2, S)");
  return *count;
}

}  // namespace

std::span<const Builtin> AggregateBuiltins() { return kOnlyAggregates; }

ir::Item LowerItem(const Node& node, const Context& context) {
  ir::Item item{.aggregate = AggregateOf(node, context),
                .text = context.Spelling(node.span),
                .span = node.span};
  const auto is = [&](Aggregate aggregate) { return item.aggregate == aggregate; };
  std::span<const Node> arguments = is(Aggregate::kNone) ? std::span(&node, 1) : node.From(1);
  if (is(Aggregate::kSmallest) || is(Aggregate::kLargest) || is(Aggregate::kExactly)) {
    item.how_many = HowMany(arguments[0], is(Aggregate::kExactly) ? 0 : 1, context);
    arguments = arguments.subspan(1);
  }
  for (const Node& argument : arguments) {
    const Value value = context.Lower(argument);
    if (is(Aggregate::kAll) && value.type != Type::kBoolean) {
      context.RejectType(Type::kBoolean, value, argument);
    }
    if (!is(Aggregate::kNone) && item.arguments.empty()) context.AsInteger(value, argument);
    // `count(lost)` counts the starts that are lost.
    if (is(Aggregate::kCount) && arguments.size() == 1 && value.type == Type::kBoolean) {
      item.aggregate = Aggregate::kSum;
    }
    item.arguments.push_back({value.expr, value.names_winners(), context.Spelling(argument.span)});
  }
  return item;
}

void FinishItems(ir::Task& task, const ir::Module& module) {
  for (ir::Item& item : task.items) {
    if ((item.aggregate != Aggregate::kNone) != task.aggregates()) {
      Reject(msg::kItemsMixed, item.span, {msg::kItemsMixedWaysOut},
             "argmin(S, S, level) where won");
    }
    if (item.aggregate != Aggregate::kCount || item.arguments.empty()) continue;
    // `count(S)` reads as "how many values of S", which is the number of starts only if no two
    // starts agree on what it names.
    const auto tells_apart = [&](const ir::Loop& loop) {
      const ir::Node& list = module[loop.list];
      const bool is_single = !loop.open && list.op == ir::Op::kList && list.operands.size() == 1;
      return is_single || std::ranges::count(item.arguments, loop.name, &ir::Shown::text) > 0;
    };
    if (task.starts.size() > 1 || !std::ranges::all_of(task.loops, tells_apart)) {
      Reject(Text(msg::kCountAmbiguous, item.text), item.span, {}, "count()");
    }
    item.arguments.clear();
  }
}

std::vector<ir::Cell> LowerExpected(const Node& clause) {
  using CellKind = ir::Cell::Kind;
  constexpr std::pair<std::string_view, ir::Cell> kWords[] = {
      {"true", {CellKind::kNumber, 1}}, {"false", {CellKind::kNumber, 0}},
      {"first", {CellKind::kFirst}},    {"second", {CellKind::kSecond}},
      {"draw", {CellKind::kDraw}},      {"none", {CellKind::kNone}}};
  std::vector<ir::Cell> row;
  for (const Node& node : clause.children) {
    if (node.kind == Kind::kNumber) {
      row.push_back({.number = NumberOf(node)});
    } else if (node.kind == Kind::kSignedNumber) {
      row.push_back({.number = NumberOf(node[1], node[0].text == "-")});
    } else {
      const auto* word = std::ranges::find(kWords, syntax::LowerCase(node.text),
                                           [](const auto& entry) { return entry.first; });
      if (word == std::end(kWords))
        Reject(Text(msg::kExpectNeedsLiterals, node.text), node.span, {}, "expect second 2");
      row.push_back(word->second);
    }
  }
  return row;
}

}  // namespace pile::sema
