#include "compiler/sema/variables.h"

#include <utility>

#include "compiler/ir/inspect.h"
#include "compiler/messages/tasks.h"
#include "compiler/syntax/spelling.h"

namespace pile::sema {
namespace {

using ir::Expr;
using Role = Symbol::Role;

bool IsListConst(const Symbol& symbol, const Unit& unit) {
  const auto constant = unit.constants.find(&symbol);
  return constant != unit.constants.end() && constant->second.value.is_list();
}

}  // namespace

Variables::Variables(Unit& unit, const Scope& outer, std::span<const Node> parts)
    : unit_(unit), scope_(&outer) {
  for (const Node& part : parts) {
    if (part.kind == Kind::kForClause) DeclareOwn(part);
  }
}

void Variables::DeclareOwn(const Node& clause) {
  const Node& name = clause[0];
  const Symbol* symbol = scope_.Find(name.text);
  if (symbol == nullptr) symbol = &scope_.Declare(Role::kParam, name);
  if (symbol->role != Role::kParam && symbol->role != Role::kConst) {
    Reject(Text(msg::kForOverridesOther, name.text), name.span, {},
           "task 1: K from (K, 7) for K in 1..9 where lost");
  }
  if (!variables_.emplace(symbol, Variable{symbol, &clause[1], &clause}).second) {
    Reject(Text(msg::kNameDeclaredTwice, name.text), name.span);
  }
  CheckLimit(variables_.size(), kMaxColumns, msg::kTooManyParams, name.span);
}

std::optional<Value> Variables::ValueOf(const Symbol& symbol) {
  if (symbol.role == Role::kParam) variables_.try_emplace(&symbol, Variable{&symbol, symbol.node});
  const auto found = variables_.find(&symbol);
  if (found == variables_.end()) return {};
  if (!found->second.value) Lower(found->second);
  return found->second.value;
}

void Variables::Lower(Variable& variable) {
  const Symbol& symbol = *variable.symbol;
  if (std::exchange(variable.under_way, true)) {
    Reject(Text(msg::kDefinedByItself, symbol.name), variable.source->span);
  }
  // In `for N in 1..N` the list reads the const that the clause overrides.
  Globals globals{.variable = [&](const Symbol& other) {
    return &other == &symbol && symbol.role == Role::kConst ? std::nullopt : ValueOf(other);
  }};
  Frame frame;
  const Scope* scope = variable.clause != nullptr ? &scope_ : symbol.scope;
  LowerSource(variable, {&unit_, &globals, &variable.reads, scope, &frame});
  variable.reads.erase(&symbol);
}

void Variables::LowerSource(Variable& variable, const Context& context) {
  ir::Module& module = unit_.module;
  const Symbol& symbol = *variable.symbol;
  const bool has_equals = variable.source->kind == Kind::kSingleValue;
  const Node& source = has_equals ? variable.source->back() : *variable.source;
  ir::Loop loop{.name = symbol.name,
                .open = !has_equals && source.kind == Kind::kRange && source.size() == 1,
                .text = context.Spelling(source.span),
                .span = source.span};
  Value value = context.Lower(loop.open ? source[0] : source);
  value.expr = unit_.folder.ComputeIfCheap(value.expr);
  if (has_equals && value.type == Type::kList) {
    if (!IsListConst(symbol, unit_) || !unit_.folder.ReadsNothing(value.expr)) {
      Reject(msg::kForEqualsList, variable.source->span, {},
             "for " + symbol.name + " in " + loop.text);
    }
    variable.value = value;
    return;
  }
  const bool is_pinned =
      has_equals || (variable.clause == nullptr && symbol.redefined && !value.is_list());
  if (loop.open) {
    loop.list = context.AsInteger(value, source[0]);
  } else {
    loop.list =
        is_pinned ? module.List({context.AsInteger(value, source)}) : context.AsList(value, source);
  }
  loop.var = unit_.folder.NewTaskVar();
  const std::optional<Expr> only = ir::OnlyItem(module, loop.list);
  variable.value = {Type::kInteger, only && module.AsConst(*only) ? *only : module.Read(loop.var)};
  variable.loop = std::move(loop);
}

// The file's params as declared, then the task's own names as written.
std::vector<Variables::Variable*> Variables::Among(const Reads& reads) {
  std::vector<Variable*> found;
  for (const auto& [symbol, place] : reads) {
    if (ValueOf(*symbol)) found.push_back(&variables_.at(symbol));
  }
  std::ranges::sort(found, {}, [](const Variable* variable) {
    const Node* clause = variable->clause;
    return std::pair(clause == nullptr ? 0 : clause->span.begin, variable->symbol->span.begin);
  });
  return found;
}

// A task's own lists are part of its text, and its own names may serve other lists alone.
void Variables::MarkWanted(const Reads& reads, std::set<const Variable*>& wanted) {
  for (const Variable* variable : Among(reads)) wanted.insert(variable);
  for (auto& [symbol, variable] : variables_) {
    if (variable.clause == nullptr) continue;
    wanted.insert(&variable);
    for (const Variable* read : Among(variable.reads)) wanted.insert(read);
  }
}

void Variables::AddLoop(Variable& variable, const std::set<const Variable*>* wanted,
                        std::vector<ir::Loop>& loops) {
  if (std::exchange(variable.is_looped, true)) return;
  for (Variable* read : Among(variable.reads)) {
    const std::string& name = read->symbol->name;
    const bool is_pinned = read->symbol->redefined && unit_.module.AsConst(read->value->expr);
    if (wanted != nullptr && !wanted->contains(read) && !is_pinned) {
      Reject(Text(msg::kParamMultipliesStarts, name, variable.symbol->name),
             variable.reads.at(read->symbol), {Text(msg::kParamMultipliesWaysOut, name)},
             "for " + name + " in " + read->loop->text);
    }
    AddLoop(*read, wanted, loops);
  }
  if (!variable.loop) return;
  loops.push_back(*variable.loop);
  CheckLimit(loops.size(), kMaxColumns, msg::kTooManyParams, variable.symbol->span);
}

std::vector<ir::Loop> Variables::Loops(const Reads& reads, bool counts) {
  Reads own;
  for (const auto& [symbol, variable] : variables_) {
    if (variable.clause != nullptr) own.emplace(symbol, variable.clause->span);
  }
  const std::vector<Variable*> own_names = Among(own);
  std::set<const Variable*> wanted;
  MarkWanted(reads, wanted);
  std::vector<ir::Loop> loops;
  for (Variable* variable : Among(reads)) AddLoop(*variable, counts ? &wanted : nullptr, loops);
  for (const Variable* variable : own_names) {
    if (variable->is_looped) continue;
    const Node& name = (*variable->clause)[0];
    std::vector<std::string> others = unit_.document.scope().VisibleNames();
    std::erase(others, name.text);
    std::vector<Text> notes;
    if (auto suggestion = syntax::SuggestSpelling(name.text, others)) notes.push_back(*suggestion);
    Reject(Text(msg::kForNameUnread, name.text), name.span, notes);
  }
  return loops;
}

bool Variables::Cover(const Reads& reads) const {
  return std::ranges::all_of(reads, [&](const auto& read) {
    const auto found = variables_.find(read.first);
    return found == variables_.end() || found->second.is_looped ||
           unit_.folder.ReadsNothing(found->second.value->expr);
  });
}

}  // namespace pile::sema
