// `partitions`, `subsets` and `choices`: what a `for` can run over whose items are lists. The IR
// loops only over integers, so each is unrolled, or loops over numbers that encode the lists.
#include "compiler/messages/expressions.h"
#include "compiler/messages/rules.h"
#include "compiler/sema/builtin.h"
#include "compiler/sema/clauses.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

// Arithmetic whose faults point at one call.
class Formula {
 public:
  explicit Formula(const Call& call) : module_(call.module()), span_(call.span) {}

  Expr operator()(Op op, Expr a, Expr b) const { return module_.Binary(op, a, b, span_); }
  Expr operator()(Op op, Expr a, int64_t b) const { return (*this)(op, a, module_.Const(b)); }
  Expr operator()(Op op, int64_t a, Expr b) const { return (*this)(op, module_.Const(a), b); }
  ir::Module& module() const { return module_; }

  // `item(i)` for each bit i of `bits` that is set, among the lowest `count`.
  Expr ForEachBit(Expr bits, Expr count, const std::function<Expr(Expr)>& item) const {
    const Formula& f = *this;
    const ir::Var var = module_.NewVar();
    const Expr i = module_.Read(var);
    const Expr is_set = f(Op::kEq, f(Op::kMod, f(Op::kDiv, bits, f(Op::kPow, 2, i)), 2), 1);
    return module_.For(var, f(Op::kRange, 0, f(Op::kSub, count, 1)),
                       module_.Select(is_set, module_.List({item(i)}), module_.List({})));
  }

 private:
  ir::Module& module_;
  Span span_;
};

// A partition of n is encoded in n bits: its parts lie side by side, the least from bit 0, and
// the top bit of each is set.
//
//   7 = 1 + 3 + 3     100 100 1
//
// So n is at most 62, and has at most 10 different parts, since 1 + 2 + ... + 11 is more.
constexpr int kMostDifferentParts = 10;

// The codes that complete `code` with `rest` in parts of at most `largest`. Each level of loops
// chooses one size and how many parts have it.
Expr PartitionCodes(const Formula& f, Expr code, Expr rest, Expr largest, int levels) {
  ir::Module& module = f.module();
  Expr unfinished = module.List({});
  if (levels > 0) {
    const ir::Var size_var = module.NewVar();
    const ir::Var count_var = module.NewVar();
    const Expr size = module.Read(size_var);
    const Expr used = f(Op::kMul, size, module.Read(count_var));
    const Expr left = f(Op::kSub, rest, used);
    const auto ones = [&](Expr bits) { return f(Op::kSub, f(Op::kPow, 2, bits), 1); };
    const Expr tops = f(Op::kMul, f(Op::kDiv, ones(used), ones(size)),
                        f(Op::kPow, 2, f(Op::kAdd, left, f(Op::kSub, size, 1))));
    const Expr codes =
        PartitionCodes(f, f(Op::kAdd, code, tops), left, f(Op::kSub, size, 1), levels - 1);
    const Expr fewest = module.Select(f(Op::kEq, size, 1), rest, module.Const(1));
    unfinished =
        module.For(size_var, f(Op::kRange, 1, f(Op::kMin, largest, rest)),
                   module.For(count_var, f(Op::kRange, fewest, f(Op::kDiv, rest, size)), codes));
  }
  return module.Select(f(Op::kEq, rest, 0), module.List({code}), unfinished);
}

std::vector<Way> Partitions(const Call& call) {
  const Formula f(call);
  const Expr n = call.Integer(0);
  Way way = LoopOver(f.module(), PartitionCodes(f, f.module().Const(0), n, n, kMostDifferentParts));
  const Expr code = way.value.expr;
  way.value = {Type::kList, f.ForEachBit(code, n, [&](Expr top) {
                 const Expr below = f(Op::kMod, code, f(Op::kPow, 2, top));
                 const Expr start = f(Op::kIlog, 2, f(Op::kAdd, f(Op::kMul, below, 2), 1));
                 return f(Op::kAdd, f(Op::kSub, top, start), 1);
               })};
  return {way};
}

std::vector<Way> SubsetsOfHeaps(const std::vector<Expr>& heaps, const Call& call) {
  const size_t count = (size_t{1} << std::min<size_t>(heaps.size(), 32)) - 1;
  CheckLimit(count, kMaxMoveFamilies, msg::kTooManyMoveFamilies, call.span);
  call.context.unit->effort.Spend(count, call.span);
  std::vector<Way> ways(count);
  for (size_t mask = 1; mask <= count; ++mask) {
    std::vector<Expr> sizes;
    for (size_t heap = 0; heap < heaps.size(); ++heap) {
      if ((mask >> heap) % 2 == 0) continue;
      sizes.push_back(heaps[heap]);
      ways[mask - 1].heaps.push_back(call.module().Const(static_cast<int64_t>(heap)));
    }
    ways[mask - 1].value = {Type::kList, call.module().List(std::move(sizes))};
  }
  return ways;
}

std::vector<Way> Subsets(const Call& call) {
  const Formula f(call);
  const Expr list = call.List(0);
  const ir::Node& node = f.module()[list];
  if (call.context.IsHeaps(call.arguments[0]) && node.op == Op::kList && !node.operands.empty()) {
    return SubsetsOfHeaps(node.operands, call);
  }
  const Expr length = f.module().Make(Op::kLen, {list}, call.span);
  Way way = LoopOver(f.module(), f(Op::kRange, 1, f(Op::kSub, f(Op::kPow, 2, length), 1)));
  way.value = {Type::kList, f.ForEachBit(way.value.expr, length,
                                         [&](Expr i) { return f(Op::kIndex, list, i); })};
  return {way};
}

// The lists that `choices` is given: as arguments, or as `LIST for x in` a literal list.
std::vector<Expr> ListsToChooseFrom(const Call& call) {
  const Context& context = call.context;
  const Node& first = call.arguments[0];
  std::vector<Expr> lists;
  if (first.kind != Kind::kComprehension || call.arguments.size() > 1) {
    for (const Node& argument : call.arguments) lists.push_back(context.List(argument));
    return lists;
  }
  const Node& clause = first[1];
  const bool is_plain = first.size() == 2 && clause[1].kind != Kind::kSingleValue;
  const ir::Node* items = is_plain ? &call.module()[context.List(clause[1])] : nullptr;
  if (items == nullptr || items->op != Op::kList) {
    Reject(msg::kChoicesOfUnknownLength, call.span, {}, "choices(1..h for h in heaps)");
  }
  for (const Expr item : items->operands) {
    const InsideClause inside(clause[0].text, {.value = {Type::kInteger, item}}, 1, context);
    lists.push_back(inside.context().List(first[0]));
  }
  return lists;
}

std::vector<Way> Choices(const Call& call) {
  Way all;
  std::vector<Expr> chosen;
  for (const Expr list : ListsToChooseFrom(call)) {
    const Way one = LoopOver(call.module(), list);
    all.loops.push_back(one.loops[0]);
    chosen.push_back(one.value.expr);
  }
  all.value = {Type::kList, call.module().List(std::move(chosen))};
  return {all};
}

Value OutsideFor(const Call& call) {
  Reject(Text(msg::kGeneratorOutsideFor, call.name.text), call.span, {},
         "move split h into parts for h in heaps for parts in partitions(h)");
}

constexpr Builtin kGenerators[] = {
    {"partitions(n)", 1, 1, OutsideFor},
    {"subsets(heaps)", 1, 1, OutsideFor},
    {"choices(1..a, 1..b)", 1, Builtin::kMany, OutsideFor},
};

}  // namespace

std::span<const Builtin> GeneratorBuiltins() { return kGenerators; }

std::optional<std::vector<Way>> WaysOfGenerator(const Node& node, const Context& context) {
  const Builtin* builtin = CalledBuiltin(node, context);
  if (builtin == nullptr || builtin->lower != OutsideFor) return {};
  const Call call(node, context);
  if (builtin->name() == "partitions") return Partitions(call);
  return builtin->name() == "subsets" ? Subsets(call) : Choices(call);
}

}  // namespace pile::sema
