#include "compiler/sema/rules.h"

#include "compiler/sema/end_rules.h"
#include "compiler/sema/moves.h"

namespace pile::sema {
namespace {

using ir::Expr;

// What Rules::variables holds for `symbol`; nothing for a const that the task leaves alone.
std::optional<Expr> BindingOf(const Symbol& symbol, Variables& variables, Unit& unit) {
  const std::optional<Value> value = variables.ValueOf(symbol);
  if (!value) return {};
  return unit.folder.ReadsNothing(value->expr) ? value->expr : Expr{};
}

std::vector<ir::Slot> SlotsOf(const Document& document, int heap_slots) {
  std::vector<ir::Slot> slots(heap_slots, {document.is_bag() ? ir::Role::kBag : ir::Role::kHeap});
  for (int heap = 0; document.names_heaps() && heap < heap_slots; ++heap) {
    const Node& node = (*document.heaps())[heap];
    if (node.kind == Kind::kNamedHeap) slots[heap].name = node[0].text;
  }
  for (const Symbol* state : document.states()) slots.push_back({ir::Role::kState, state->name});
  return slots;
}

// Which slots follow the state is known only once the rules are lowered. So they are lowered on
// a guess, which a param that is not in it extends, and again if the guess was wrong.
struct Layout {
  bool has_player = true;
  std::vector<const Symbol*> params;
};

Rules Lower(Unit& unit, int heap_slots, Variables& variables, Layout& layout) {
  ir::Module& module = unit.module;
  Rules rules{.game = {.slots = SlotsOf(unit.document, heap_slots)}, .heap_slots = heap_slots};
  ir::Game& game = rules.game;
  Frame frame{.stage = Stage::kRules, .heap_slots = heap_slots, .mover = module.Slot(game.width())};
  for (int slot = 0; slot < game.width(); ++slot) frame.slots.push_back(module.Slot(slot));

  const int first_param = game.width() + (layout.has_player ? 1 : 0);
  Globals globals{.variable = [&](const Symbol& symbol) -> std::optional<Value> {
    if (BindingOf(symbol, variables, unit) != Expr{}) return variables.ValueOf(symbol);
    const auto index = std::ranges::find(layout.params, &symbol) - layout.params.begin();
    if (index == std::ssize(layout.params)) layout.params.push_back(&symbol);
    return Value{Type::kInteger, module.Slot(first_param + static_cast<int>(index))};
  }};
  const Context context{&unit, &globals, &rules.reads, &unit.document.scope(), &frame};
  frame.starter = LowerStarter(context);
  game.moves = LowerMoves(context);
  for (const auto& [node, scope] : unit.document.StatementsOf(Kind::kEndStatement)) {
    game.end_rules.push_back(LowerEndRule(*node, context.In(*scope)));
  }
  for (const auto& [node, scope] : unit.document.StatementsOf(Kind::kAlwaysStatement)) {
    const Context inside = context.In(*scope);
    const Node& condition = node->back();
    game.always.push_back(
        {inside.Condition(condition), inside.Spelling(condition.span), inside.Where(condition)});
  }

  if (frame.mover_read) game.slots.push_back({ir::Role::kPlayer, "player"});
  for (const auto& [symbol, place] : rules.reads) {
    const std::optional<Expr> binding = BindingOf(*symbol, variables, unit);
    if (binding) rules.variables[symbol] = *binding;
    if (binding != Expr{}) continue;
    rules.params.push_back(symbol);
    game.slots.push_back({ir::Role::kParam, symbol->name});
  }
  rules.heaps_indexed = frame.heaps_indexed;
  return rules;
}

bool Fits(const Rules& rules, int heap_slots, Variables& variables, Unit& unit) {
  unit.effort.Spend(1 + rules.reads.size() / 16, unit.document.span());
  return rules.heap_slots == heap_slots && std::ranges::all_of(rules.reads, [&](const auto& read) {
           const auto had = rules.variables.find(read.first);
           const std::optional<Expr> has = BindingOf(*read.first, variables, unit);
           return had == rules.variables.end() ? !has : has == had->second;
         });
}

}  // namespace

size_t SizeOf(const ir::Game& game) {
  size_t size = game.slots.size() / 8;
  for (const ir::Move& move : game.moves) size += SizeOf(move);
  for (const ir::Condition& rule : game.always) size += 1 + rule.text.size() / kBytesInStep;
  for (const ir::EndRule& rule : game.end_rules) size += 1 + rule.when.text.size() / kBytesInStep;
  return size;
}

const Rules& RuleBook::For(int heap_slots, Variables& variables) {
  for (const Rules& rules : lowered_) {
    if (Fits(rules, heap_slots, variables, unit_)) return rules;
  }
  Layout layout;
  Rules rules = Lower(unit_, heap_slots, variables, layout);
  const bool has_player = rules.game.player_slot().has_value();
  if (!rules.params.empty() && (!has_player || rules.params != layout.params)) {
    layout = {has_player, rules.params};
    rules = Lower(unit_, heap_slots, variables, layout);
  }
  return lowered_.emplace_back(std::move(rules));
}

Expr LowerStarter(const Context& context) {
  const Node* statement = context.unit->document.starter();
  if (statement == nullptr) return context.module().Const(1);
  Frame before_start;
  return context.In(context.unit->document.scope()).At(before_start).Integer(statement->back());
}

}  // namespace pile::sema
