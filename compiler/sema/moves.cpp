#include "compiler/sema/moves.h"

#include "compiler/messages/rules.h"
#include "compiler/sema/clauses.h"
#include "compiler/sema/effects.h"
#include "compiler/sema/written_move.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

// What the `each move` statements add to the moves of one kind.
struct Additions {
  std::vector<Expr> guards;
  Effects effects{true};
};

Additions LowerAdditions(const Context& context) {
  Additions additions;
  for (const auto& [node, scope] : context.unit->document.StatementsOf(Kind::kEachStatement)) {
    const WrittenMove each(*node);
    const Context inside = context.In(*scope);
    for (const Node& guard : each.clauses) additions.guards.push_back(inside.Condition(guard[0]));
    for (const Node& effect : each.effects) {
      if (effect.kind != Kind::kAssignment) Reject(msg::kEachMoveOnHeap, effect.span);
      additions.effects.Add(effect, inside);
    }
  }
  if (const auto span = additions.effects.FirstOnHeap()) Reject(msg::kEachMoveOnHeap, *span);
  return additions;
}

// Walks the clauses of one written move, and gives a family for each way through them.
class Unroller {
 public:
  Unroller(const WrittenMove& written, int kind, const Context& context,
           std::vector<ir::Move>& moves)
      : written_(written),
        module_(context.module()),
        moves_(moves),
        additions_(LowerAdditions(context)) {
    move_.kind = kind;
    move_.name = {.label = written.label,
                  .effects = context.Spelling(syntax::SpanOf(written.effects)),
                  .clauses = context.Spelling(syntax::SpanOf(written.clauses)),
                  .short_form = written.is_short(),
                  .span = context.Where(written.node)};
  }

  void Run(const Context& context) {
    if (!written_.is_short()) return Walk(written_.clauses, context);
    Branch("h", WaysThroughHeaps(written_.node, context), written_.clauses, context);
  }

  // The place of a `for` over numbers, if there is one.
  Span number_loop() const { return number_loop_; }

 private:
  std::vector<Way> WaysThroughHeaps(const Node& node, const Context& context) const {
    const Span span = context.Where(node);
    const Expr heaps = context.Heaps(node);
    if (context.frame->heap_slots == 0) Reject(msg::kMoveOnNoHeaps, span, {}, "move x += 1");
    std::vector<Way> ways(context.frame->heap_slots);
    if (context.is_bag()) {
      const Expr last = module_.Binary(Op::kSub, module_.Make(Op::kLen, {heaps}), module_.Const(1));
      ways[0] = LoopOver(module_, module_.Binary(Op::kRange, module_.Const(0), last));
    }
    for (int64_t heap = 0; Way & way : ways) {
      way.heaps = {context.is_bag() ? way.value.expr : module_.Const(heap++)};
      way.value = {Type::kInteger, module_.Binary(Op::kIndex, heaps, way.heaps[0])};
    }
    return ways;
  }

  void Walk(std::span<const Node> clauses, const Context& context) {
    // A dead family is lowered all the same if it is the first, to check its text.
    if (checked_ && IsDead()) return;
    if (clauses.empty()) return Finish(context);
    const Node& clause = clauses.front();
    const Effort::Level level(context.unit->effort, context.Where(clause));
    if (clause.kind == Kind::kIfClause) {
      Guard(context.Condition(clause[0]));
      return Walk(clauses.subspan(1), context);
    }
    const std::vector<Way> ways = context.IsHeaps(clause[1])
                                      ? WaysThroughHeaps(clause[1], context)
                                      : WaysThrough(clause, written_.node, context);
    if (ways[0].heaps.empty() && clause[1].kind != Kind::kSingleValue) {
      number_loop_ = context.Where(clause);
    }
    Branch(clause[0].text, ways, clauses.subspan(1), context);
  }

  void Branch(const std::string& name, const std::vector<Way>& ways, std::span<const Node> rest,
              const Context& context) {
    context.unit->effort.Spend(ways.size(), move_.name.span);
    const size_t clauses = move_.clauses.size();
    const size_t bindings = move_.name.bindings.size();
    const size_t taken = taken_.size();
    for (const Way& way : ways) {
      Enter(name, way);
      Walk(rest, InsideClause(name, way, ways.size(), context).context());
      move_.clauses.resize(clauses);
      move_.name.bindings.resize(bindings);
      taken_.resize(taken);
    }
  }

  void Enter(const std::string& name, const Way& way) {
    move_.clauses.insert(move_.clauses.end(), way.loops.begin(), way.loops.end());
    for (const Expr heap : way.heaps) {
      for (const Expr other : taken_) Guard(module_.Binary(Op::kNe, heap, other));
      taken_.push_back(heap);
      move_.name.bindings.push_back({name, heap, true});
    }
    if (!way.heaps.empty()) return;
    if (!way.value.is_list()) {
      move_.name.bindings.push_back({name, way.value.expr});
    } else if (const ir::Node& list = module_[way.value.expr];
               list.op == Op::kList && list.operands.size() <= kMaxColumns) {
      for (const Expr item : list.operands) {
        move_.name.bindings.push_back({name, item});
      }
    }
  }

  void Guard(Expr condition) {
    if (!module_.Is(condition, 1)) move_.clauses.push_back({.expr = condition});
  }

  bool IsDead() const {
    return std::ranges::any_of(move_.clauses, [&](const ir::Clause& clause) {
      return module_.Is(clause.expr, 0) || clause.expr == module_.List({});
    });
  }

  void Finish(const Context& context) {
    checked_ = true;
    for (const Expr guard : additions_.guards) Guard(guard);
    CheckLimit(move_.clauses.size(), kMaxDepth, msg::kExpressionTooDeep, move_.name.span);
    Effects own(move_.clauses.empty());
    if (written_.is_short()) {
      const Node heap{.kind = Kind::kReference, .span = written_.node.span, .text = "h"};
      own.Assign(heap, written_.effects[0], written_.effects[1], context);
    } else if (!written_.is_pass()) {
      for (const Node& effect : written_.effects) own.Add(effect, context);
    }
    own.CheckApartFrom(additions_.effects);
    if (IsDead()) return;
    CheckLimit(moves_.size() + 1, kMaxMoveFamilies, msg::kTooManyMoveFamilies, move_.name.span);
    ir::Move& move = moves_.emplace_back(move_);
    own.WriteTo(move.effects, move.bag_change, context);
    std::optional<ir::BagChange> none;
    additions_.effects.WriteTo(move.each_move_effects, none, context);
    context.unit->effort.Spend(SizeOf(move), move_.name.span);
  }

  const WrittenMove& written_;
  ir::Module& module_;
  std::vector<ir::Move>& moves_;
  Additions additions_;
  ir::Move move_;            // as far as the clauses walked
  std::vector<Expr> taken_;  // the heaps that its variables stand for
  bool checked_ = false;
  Span number_loop_;
};

}  // namespace

size_t SizeOf(const ir::Move& move) {
  const ir::MoveName& name = move.name;
  const size_t text = name.label.size() + name.effects.size() + name.clauses.size();
  const size_t parts = move.clauses.size() + move.effects.size() + move.each_move_effects.size() +
                       name.bindings.size();
  return 1 + text / kBytesInStep + parts / 8;
}

std::vector<ir::Move> LowerMoves(const Context& context) {
  Frame& frame = *context.frame;
  std::vector<ir::Move> moves;
  Span number_loop;
  int kind = 0;
  for (const auto& [node, scope] : context.unit->document.statements()) {
    if (node->kind != Kind::kMoveStatement && node->kind != Kind::kMovesStatement) continue;
    const bool has_items = node->kind == Kind::kMovesStatement;
    if (has_items) RejectAmbiguousMoves(*node, context);
    for (const Node& item : has_items ? node->From(0) : std::span(node, 1)) {
      const WrittenMove written(item);
      frame.kind = context.module().Const(++kind);
      Unroller unroller(written, kind, context.In(*scope), moves);
      unroller.Run(context.In(*scope));
      if (!number_loop.known()) number_loop = unroller.number_loop();
    }
  }
  if (kind == 0) {
    // With no move to add them to, the `each move` statements are still checked.
    frame.kind = context.module().Const(kind);
    LowerAdditions(context);
  }
  frame.kind = {};
  if (frame.kind_read.known() && number_loop.known()) {
    Reject(msg::kKindOfLoopAmbiguous, number_loop, {msg::kKindOfLoopWaysOut},
           "move h -= k and last = k for h in heaps for k in 1..3 if k != last");
  }
  return moves;
}

}  // namespace pile::sema
