#include "compiler/sema/clauses.h"

#include <ranges>

#include "compiler/ir/inspect.h"
#include "compiler/messages/expressions.h"
#include "compiler/sema/expression.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

// A comprehension over a literal list of at most this length is spelled out.
constexpr size_t kShortList = 16;
// Unrolling by choice stops when the text inside would be copied more often than this.
constexpr size_t kMostCopies = 1024;

bool IndexesWith(const Node& owner, const std::string& name) {
  return owner.Any(
      [&](const Node& node) { return node.kind == Kind::kIndexed && node[1].Mentions(name); });
}

// Unrolling turns `heaps[i]` into a slot, and `any(h > 9 for h in heaps)` into plain arithmetic,
// both of which the analyses can read. A move's other loops stay loops.
std::vector<Expr> ItemsToUnroll(const Node& clause, const Node& owner, Expr list,
                                const Context& context) {
  std::vector<Expr> items =
      ir::KnownItems(context.module(), list, std::min(kMaxColumns, kMostCopies / context.copies))
          .value_or(std::vector<Expr>{});
  const bool is_short_literal = context.module()[list].op == Op::kList &&
                                (items.size() <= kShortList || context.IsHeaps(clause[1]));
  const bool pays = items.empty() || (owner.kind == Kind::kComprehension && is_short_literal) ||
                    IndexesWith(owner, clause[0].text);
  return pays ? items : std::vector<Expr>{};
}

Value Comprehend(const Node& owner, std::span<const Node> clauses, const Context& context) {
  ir::Module& module = context.module();
  if (clauses.empty()) {
    const Value item = context.Lower(owner[0]);
    if (item.is_list()) Reject(msg::kListInsideList, context.Where(owner[0]));
    return {item.names_winners() ? Type::kWinnerList : Type::kList, module.List({item.expr})};
  }
  const Node& clause = clauses.front();
  const Effort::Level level(context.unit->effort, context.Where(clause));
  if (clause.kind == Kind::kIfClause) {
    const Expr condition = context.Condition(clause[0]);
    const Value rest = Comprehend(owner, clauses.subspan(1), context);
    return {rest.type, module.Select(condition, rest.expr, module.List({}))};
  }
  const std::vector<Way> ways = WaysThrough(clause, owner, context);
  std::vector<Expr> parts;
  Value rest;
  for (const Way& way : ways) {
    const InsideClause inside(clause[0].text, way, ways.size(), context);
    rest = Comprehend(owner, clauses.subspan(1), inside.context());
    for (const ir::Clause& loop : std::views::reverse(way.loops)) {
      rest.expr = module.Make(Op::kFor, {loop.expr, rest.expr}, context.Where(owner), loop.var.id);
    }
    parts.push_back(rest.expr);
  }
  return {rest.type, Concat(module, parts)};
}

}  // namespace

Way LoopOver(ir::Module& module, Expr list) {
  const ir::Var var = module.NewVar();
  return {.loops = {{var, list}}, .value = {Type::kInteger, module.Read(var)}};
}

std::vector<Way> WaysThrough(const Node& clause, const Node& owner, const Context& context) {
  const Node& source = clause[1];
  if (source.kind == Kind::kSingleValue) return {{.value = context.Lower(source[0])}};
  if (auto ways = WaysOfGenerator(source, context)) return *std::move(ways);
  const Expr list = context.List(source);
  std::vector<Way> ways;
  for (const Expr item : ItemsToUnroll(clause, owner, list, context)) {
    ways.push_back({.value = {Type::kInteger, item}});
  }
  if (ways.empty()) ways.push_back(LoopOver(context.module(), list));
  return ways;
}

InsideClause::InsideClause(const std::string& name, const Way& way, size_t ways,
                           const Context& outside)
    : scope_(outside.scope), context_(outside.In(scope_)) {
  scope_.Declare({.name = name, .value = way.value, .heaps = way.heaps});
  context_.copies = std::min(outside.copies * ways, kMostCopies);
}

Value LowerComprehension(const Node& node, const Context& context) {
  return Comprehend(node, node.From(1), context);
}

}  // namespace pile::sema
