#include "compiler/sema/task.h"

#include "compiler/messages/rules.h"
#include "compiler/messages/tasks.h"
#include "compiler/sema/end_rules.h"
#include "compiler/sema/expression.h"
#include "compiler/sema/items.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

// The start of the heaps, as written in `heaps`, in `from` or on the command line.
struct Start {
  std::vector<Expr> heaps;
  Span span;
};

Start LowerStart(const Node& node, const Context& context) {
  ir::Module& module = context.module();
  Start start{.span = node.span};
  const bool is_bracketed = node.size() == 1 && node[0].kind == Kind::kBracketed;
  const std::span<const Node> heaps = (is_bracketed ? node[0] : node).children;
  for (const Node& heap : heaps) {
    const Node& size = heap.kind == Kind::kNamedHeap ? heap[1] : heap;
    if (size.kind == Kind::kRange) {
      Reject(msg::kHeapIsRange, size.span, {},
             "param S in " + context.Spelling(size.span) + "; heaps S");
    }
    const Value value = context.Lower(size);
    const bool is_whole_start = heaps.size() == 1 && &size == &heap;
    if (is_whole_start && value.type == Type::kList && module[value.expr].op == Op::kList) {
      start.heaps = module[value.expr].operands;
    } else {
      start.heaps.push_back(context.AsInteger(value, size));
    }
  }
  CheckLimit(start.heaps.size(), kMaxColumns, msg::kTooManyHeaps, node.span);
  return start;
}

// `end when S >= 39` never changes during a game; its author meant `total`.
void RejectRulesReadingStart(const Rules& rules, const Reads& start_reads, const Sources& sources) {
  for (const auto& [symbol, place] : rules.reads) {
    if (symbol->role != Symbol::Role::kParam || !start_reads.contains(symbol)) continue;
    const bool in_short_move =
        std::ranges::any_of(rules.game.moves, [&, at = place](const ir::Move& move) {
          return move.name.short_form && move.name.span.begin <= at.begin &&
                 at.end <= move.name.span.end;
        });
    Reject(Text(msg::kRulesReadStartParam, symbol->name), place, {msg::kReadTheHeapsInstead},
           LineWith(sources, place, in_short_move ? "h" : "total"));
  }
}

class TaskLowering {
 public:
  TaskLowering(Unit& unit, RuleBook& rule_book, const Question& question)
      : unit_(unit),
        document_(unit.document),
        module_(unit.module),
        rule_book_(rule_book),
        question_(question),
        variables_(unit, *question.scope, question.parts),
        globals_{.variable = [this](const Symbol& symbol) { return variables_.ValueOf(symbol); }} {
    if (!document_.has_position()) {
      const uint32_t begin = document_.span().begin;
      Reject(msg::kNoHeapsOrState, {begin, begin}, {},
             "param S in 1..38; heaps S; moves +1, *2; end when total >= 39");
    }
  }

  ir::Task Lower() && {
    task_.name = question_.name;
    task_.span = question_.span;
    const Rules& rules = LowerGame();
    unit_.effort.Spend(SizeOf(rules.game), task_.span);
    task_.game = rules.game;
    LowerText(rules);
    task_.loops = variables_.Loops(reads_, question_.counts_starts);
    FinishItems(task_, module_);
    task_.skips_finished = question_.counts_starts && !task_.loops.empty() &&
                           (task_.aggregates() || task_.where.span.known());
    LowerAssertions(rules);
    return std::move(task_);
  }

  void Check() && {
    for (const Symbol* param : document_.params()) variables_.ValueOf(*param);
    const Rules& rules = LowerGame();
    if (rules.heap_slots == 0 && document_.states().empty()) {
      Reject(msg::kNoHeapsOrState, task_.start_span);
    }
    for (const Start& start : starts_) {
      for (const Expr heap : start.heaps) {
        if (module_.AsConst(heap).value_or(0) < 0) Reject(msg::kHeapStartsNegative, start.span);
      }
    }
    LowerAssertions(rules);
    for (const ir::Assertion& assertion : task_.assertions) {
      if (module_.Is(assertion.holds, 0)) Reject(assertion.message, assertion.span);
    }
    RejectHiddenEndRules(unit_, rules.game);
  }

 private:
  Context ContextOf(const Scope& scope, Frame& frame, Reads& reads) {
    return {&unit_, &globals_, &reads, &scope, &frame};
  }

  const Rules& LowerGame() {
    Reads start_reads;
    LowerStarts(start_reads);
    const int heap_slots = document_.is_bag() ? 1 : static_cast<int>(starts_[0].heaps.size());
    CheckHeapCounts();
    const Rules& rules = rule_book_.For(heap_slots, variables_);
    RejectRulesReadingStart(rules, start_reads, unit_.sources);
    reads_ = std::move(start_reads);
    reads_.insert(rules.reads.begin(), rules.reads.end());
    for (const Start& start : starts_) task_.starts.push_back(PositionOf(start, rules));
    return rules;
  }

  void LowerStarts(Reads& reads) {
    Frame frame;
    const Context in_task = ContextOf(variables_.scope(), frame, reads);
    if (question_.start != nullptr) {
      starts_.push_back(LowerStart(*question_.start, in_task.In(document_.scope())));
    }
    for (const Node& part : question_.parts) {
      if (part.kind != Kind::kFromClause) continue;
      if (!starts_.empty())
        Reject(Text(msg::kStatementRepeated, "from"), part.span, {}, "from (4, 27), (6, 26)");
      for (const Node& heaps : part.children) starts_.push_back(LowerStart(heaps, in_task));
    }
    if (starts_.empty() && document_.heaps() != nullptr) {
      starts_.push_back(LowerStart(*document_.heaps(), in_task.In(document_.scope())));
    }
    if (starts_.empty()) starts_.push_back({.span = document_.states()[0]->span});
    task_.start_span = {starts_.front().span.begin, starts_.back().span.end};
  }

  // The number of heaps may differ from the file's only where the rules treat all heaps alike.
  void CheckHeapCounts() {
    if (document_.is_bag() || rule_book_.declared() == nullptr) return;
    const Rules& declared = *rule_book_.declared();
    const size_t count = starts_[0].heaps.size();
    const bool is_fixed = document_.names_heaps() || declared.heaps_indexed.known() ||
                          declared.heap_slots == 0 || count == 0;
    if (is_fixed && count != static_cast<size_t>(declared.heap_slots)) {
      Reject(Text(msg::kWrongNumberOfHeaps, declared.heap_slots, count), starts_[0].span,
             {msg::kWhenHeapsMayVary});
    }
    for (const Start& start : starts_) {
      if (start.heaps.size() != count) Reject(msg::kStartsDifferInLength, start.span);
    }
  }

  std::vector<Expr> PositionOf(const Start& start, const Rules& rules) {
    Frame frame = FrameOf(Stage::kStateStart, rules, start.heaps);
    if (document_.is_bag()) {
      frame.slots = {module_.Make(Op::kMakeBag, {module_.List(start.heaps)}, start.span)};
    }
    for (const Symbol* state : document_.states()) {
      const Expr value = ContextOf(*state->scope, frame, reads_).Integer(*state->node);
      frame.slots.push_back(value);
    }
    if (rules.game.player_slot()) frame.slots.push_back(frame.mover);
    for (const Symbol* param : rules.params)
      frame.slots.push_back(variables_.ValueOf(*param)->expr);
    return std::move(frame.slots);
  }

  Frame FrameOf(Stage stage, const Rules& rules, std::vector<Expr> slots) {
    Frame frame{stage, rules.heap_slots, std::move(slots), module_.Const(1)};
    frame.starter = LowerStarter(ContextOf(document_.scope(), frame, reads_));
    return frame;
  }

  Frame StartFrame(Stage stage, const Rules& rules) {
    std::vector<Expr> slots;
    for (int slot = 0; slot < rules.game.width(); ++slot) slots.push_back(module_.Slot(slot));
    return FrameOf(stage, rules, std::move(slots));
  }

  void LowerText(const Rules& rules) {
    Frame frame = StartFrame(Stage::kTask, rules);
    const Context context = ContextOf(variables_.scope(), frame, reads_);
    task_.where.expr = module_.Const(1);
    Span text = question_.parts.front().span;
    for (const Node& part : question_.parts) {
      if (part.kind == Kind::kExpectClause) {
        task_.expected = LowerExpected(part);
        task_.expected_span = part.span;
        continue;
      }
      text.end = part.span.end;
      if (part.kind == Kind::kWhereClause) {
        task_.where = {context.Condition(part[0]), context.Spelling(part[0].span), part[0].span};
      } else if (part.kind != Kind::kFromClause && part.kind != Kind::kForClause) {
        task_.items.push_back(LowerItem(part, context));
      }
    }
    task_.text = context.Spelling(text);
  }

  // An assert never adds a loop: one that reads a param which the task leaves out does not apply.
  void LowerAssertions(const Rules& rules) {
    Frame frame = StartFrame(Stage::kStateStart, rules);
    const auto add = [&](Expr holds, Text message, Span span) {
      if (!module_.Is(holds, 1)) task_.assertions.push_back({holds, std::move(message), span});
    };
    if (const Node* statement = document_.starter()) {
      const Expr players = module_.Binary(Op::kRange, module_.Const(1), module_.Const(2));
      add(module_.Binary(Op::kContains, players, frame.starter), msg::kStarterNotAPlayer,
          statement->span);
    }
    for (const auto& [node, scope] : document_.StatementsOf(Kind::kAssertStatement)) {
      Reads reads;
      const Context context = ContextOf(*scope, frame, reads);
      const Expr holds = context.Condition((*node)[0]);
      const std::string& said = node->size() > 1 ? node->back().text : context.Spelling(node->span);
      if (!variables_.Cover(reads)) continue;
      add(holds, scope->in_library() ? Library::Translate(said) : Text(msg::kAssertFails, said),
          scope->call().known() ? scope->call() : node->span);
    }
  }

  Unit& unit_;
  const Document& document_;
  ir::Module& module_;
  RuleBook& rule_book_;
  const Question& question_;
  Variables variables_;
  Globals globals_;
  Reads reads_;  // by the starts, the rules and the task's text
  std::vector<Start> starts_;
  ir::Task task_;
};

}  // namespace

ir::Task LowerTask(Unit& unit, RuleBook& rule_book, const Question& question) {
  return TaskLowering(unit, rule_book, question).Lower();
}

void CheckGame(Unit& unit, RuleBook& rule_book) {
  TaskLowering(unit, rule_book, {.scope = &unit.document.scope()}).Check();
}

}  // namespace pile::sema
