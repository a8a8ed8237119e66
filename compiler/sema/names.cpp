#include "compiler/sema/names.h"

#include "compiler/messages/syntax.h"
#include "compiler/sema/builtin.h"
#include "compiler/syntax/spelling.h"
#include "compiler/syntax/token.h"

namespace pile::sema {
namespace {

using Role = Symbol::Role;

constexpr std::pair<std::string_view, std::string_view> kForeignNames[] = {
    {"range", "first..last"}, {"sqrt", "isqrt(n)"},   {"pow", "a ** b"},
    {"floor", "a // b"},      {"int", "a // b"},      {"ceil", "ceil_div(a, b)"},
    {"log", "ilog(base, n)"}, {"log2", "ilog(2, n)"}, {"prod", "product"},
    {"str", "digits(n)"},     {"petya", "first"},     {"vanya", "second"},
    {"Петя", "first"},        {"Ваня", "second"},     {"win", "won"},
    {"wins", "won"},          {"lose", "lost"},       {"loses", "lost"}};

// В1 is "won in one" in some books and "Vanya's first move" in others; so with П and Petya.
void RejectAmbiguousLevel(const Node& name) {
  const size_t digits = name.text.find_first_of("0123456789");
  if (digits == std::string::npos ||
      name.text.find_first_not_of("0123456789", digits) != std::string::npos) {
    return;
  }
  for (const std::string_view letter : {"В", "в", "П", "п", "B", "V", "P"}) {
    if (name.text.substr(0, digits) != letter) continue;
    const std::string level = name.text.substr(digits);
    Reject(Text(msg::kAmbiguousLevelLetter, name.text), name.span,
           {Text(msg::kLevelLetters, level)}, "min(S) where W" + level);
  }
}

void RejectLooseHeap(const Sources& sources, const Node& name) {
  if (name.text != "h") return;
  const std::string line = LineWith(sources, name.span, "h");
  const std::string keyword = syntax::LowerCase(line.substr(0, line.find(' ')));
  std::string example = "moves -k for k in 1..h";
  if (keyword == "move") example = line + " for h in heaps";
  if (keyword == "end" || keyword == "always" || keyword == "task") {
    example = LineWith(sources, name.span, "total");
  }
  Reject(msg::kHeapLetterUnbound, name.span, {msg::kWaysToReadHeaps}, example);
}

[[noreturn]] void RejectUnknown(const Sources& sources, const Node& name, const Scope& scope) {
  std::vector<std::string> known = scope.VisibleNames();
  const bool has_twin =
      std::ranges::count(known, syntax::AsItLooks(name.text), syntax::AsItLooks) > 0;
  if (!has_twin) {
    RejectAmbiguousLevel(name);
    RejectLooseHeap(sources, name);
  }
  for (const auto& [foreign, in_pile] : kForeignNames) {
    if (syntax::LowerCase(name.text) != foreign) continue;
    std::vector<Text> notes;
    if (foreign == "range") notes.emplace_back(msg::kRangeIncludesBothEnds);
    Reject(Text(msg::kSpelledOtherwise, name.text, in_pile), name.span, notes);
  }
  if (syntax::OpensStatement(syntax::KeywordOf(name.text))) {
    Reject(Text(msg::kUnknownName, name.text), name.span, {Text(msg::kLineWasContinued, ",")});
  }
  for (const auto& more : {BuiltinNames(), Library::PublicNames()}) {
    known.insert(known.end(), more.begin(), more.end());
  }
  if (auto suggestion = syntax::SuggestSpelling(name.text, known)) {
    Reject(Text(msg::kUnknownName, name.text), name.span, {*suggestion});
  }
  Reject(Text(msg::kUnknownName, name.text), name.span, {msg::kHowToDeclare},
         "param " + name.text + " in 1..100");
}

}  // namespace

Meaning Names::Resolve(const Node& name, const Scope& scope) {
  if (const Symbol* symbol = scope.Find(name.text)) return {.symbol = symbol};
  const std::string lower = syntax::LowerCase(name.text);
  if (scope.in_library() || !lower.starts_with('_')) {
    if (const Builtin* builtin = FindBuiltin(lower)) return {.builtin = builtin};
    if (const Symbol* symbol = library_.Find(lower)) return {.symbol = symbol};
  }
  RejectUnknown(sources_, name, scope);
}

const Symbol& Names::ResolveRule(const Node& name, const Scope& scope) {
  const Symbol* symbol = Resolve(name, scope).symbol;
  if (symbol == nullptr || symbol->role != Role::kRule) {
    Reject(Text(msg::kUseOfNonRule, name.text), name.span, {}, "use take(1..4)");
  }
  return *symbol;
}

void Names::CheckDefinition(const Symbol& symbol) {
  if (symbol.scope->in_library() || !checked_.emplace(&symbol, Progress::kUnderWay).second) return;
  Scope inside(symbol.scope);
  for (const Node& parameter : symbol.parameters) inside.Declare(Role::kLocal, parameter);
  if (symbol.role == Role::kRule) {
    for (const Node& statement : symbol.node->children) {
      if (statement.kind != Kind::kStateStatement) continue;
      for (const Node& state : statement.children) inside.Declare(Role::kState, state[0]);
    }
  }
  try {
    CheckNames(*symbol.node, inside);
  } catch (const Failure&) {
    checked_.erase(&symbol);
    throw;
  }
  checked_[&symbol] = Progress::kDone;
}

void Names::CheckUse(const Symbol* symbol, Span span) {
  if (symbol == nullptr || (symbol->role != Role::kDef && symbol->role != Role::kRule)) return;
  const auto progress = checked_.find(symbol);
  if (progress != checked_.end() && progress->second == Progress::kUnderWay) {
    Reject(Text(msg::kDefinedByItself, symbol->name), span, {msg::kNoRecursion});
  }
  CheckDefinition(*symbol);
}

void Names::CheckNames(const Node& node, const Scope& scope) {
  const Effort::Level level(effort_, node.span);
  if (node.kind == Kind::kReference) return CheckUse(Resolve(node, scope).symbol, node.span);
  if (node.kind == Kind::kUseStatement) CheckUse(&ResolveRule(node[0], scope), node[0].span);

  // Each clause sees the names of those before it, and the rest of the node sees them all.
  std::forward_list<Scope> scopes;
  scopes.emplace_front(&scope);
  if (node.kind == Kind::kShortMove) scopes.front().Declare({.name = "h"});
  for (const bool clauses : {true, false}) {
    for (const Node& child : node.children) {
      if ((child.kind == Kind::kForClause || child.kind == Kind::kIfClause) != clauses) continue;
      CheckNames(child, scopes.front());
      if (child.kind != Kind::kForClause) continue;
      effort_.Spend(std::ranges::distance(scopes), child.span);
      scopes.emplace_front(&scopes.front()).Declare(Role::kLocal, child[0]);
    }
  }
}

std::string LineWith(const Sources& sources, Span span, std::string_view replacement) {
  const std::string_view line = sources.Locate(span).line_text;
  const std::string_view part = sources.TextOf(span);
  const size_t before = part.data() - line.data();
  std::string changed(line);
  changed = syntax::OnOneLine(changed.replace(before, part.size(), replacement));
  if (changed.ends_with(' ')) changed.pop_back();
  return changed.substr(changed.starts_with(' ') ? 1 : 0);
}

}  // namespace pile::sema
