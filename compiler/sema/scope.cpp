#include "compiler/sema/scope.h"

#include <utility>

#include "compiler/sema/effort.h"

namespace pile::sema {

Symbol& Scope::Declare(Symbol symbol) {
  if (!names_.contains(symbol.name)) {
    Symbol& declared = symbols_.emplace_front(std::move(symbol));
    return *(names_[declared.name] = &declared);
  }
  Reject(Text(msg::kNameDeclaredTwice, symbol.name), symbol.span);
}

Symbol& Scope::Declare(Symbol::Role role, const Node& name, const Node* node) {
  return Declare({.role = role, .name = name.text, .span = name.span, .node = node, .scope = this});
}

void Scope::Share(Symbol& symbol, Span where) {
  if (names_.emplace(symbol.name, &symbol).first->second != &symbol) {
    Reject(Text(msg::kImportedNameClashes, symbol.name), where);
  }
}

bool Scope::Define(const Node& statement) {
  using enum Symbol::Role;
  const Kind kind = statement.kind;
  if (kind != Kind::kDefStatement && kind != Kind::kConstStatement &&
      kind != Kind::kRuleStatement) {
    return false;
  }
  const auto role = kind == Kind::kDefStatement    ? kDef
                    : kind == Kind::kRuleStatement ? kRule
                                                   : kConst;
  Symbol& symbol = Declare(role, statement[0], &statement.back());
  if (const Node* parameters = statement.Find(Kind::kParameters)) {
    symbol.parameters = parameters->children;
  }
  return true;
}

const Symbol* Scope::Find(const std::string& name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    if (const auto found = scope->names_.find(name); found != scope->names_.end()) {
      return found->second;
    }
  }
  return nullptr;
}

std::vector<std::string> Scope::VisibleNames() const {
  std::vector<std::string> names;
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    for (const auto& [name, symbol] : scope->names_) names.push_back(name);
  }
  return names;
}

void CheckArgumentCount(const Symbol& callee, size_t given, Span call) {
  if (given == callee.parameters.size()) return;
  std::string example = (callee.role == Symbol::Role::kRule ? "use " : "") + callee.name;
  const char* separator = "(";
  for (const Node& parameter : callee.parameters) {
    example += std::exchange(separator, ", ") + parameter.text;
  }
  if (!callee.parameters.empty()) example += ")";
  Reject(Text(msg::kWrongArgumentCount, callee.name, callee.parameters.size(), given), call, {},
         example);
}

}  // namespace pile::sema
