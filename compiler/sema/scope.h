#pragma once

#include <forward_list>
#include <map>
#include <string>
#include <vector>

#include "compiler/sema/value.h"
#include "compiler/syntax/tree.h"

namespace pile::sema {

using syntax::Kind;
using syntax::Node;

class Scope;

// What a declared name stands for.
struct Symbol {
  enum class Role {
    kParam,
    kConst,
    kDef,
    kRule,
    kHeap,
    kState,
    kArgument,  // of a rule: its text is lowered wherever the rule reads it
    kLocal,     // of a def or a clause: already lowered
  };

  Role role = Role::kLocal;
  std::string name;
  Span span;

  // The list of a param, the start of a state, the value, body or argument of the others; and
  // the scope in which its names are looked up.
  const Node* node = nullptr;
  const Scope* scope = nullptr;
  std::span<const Node> parameters;  // of a def or rule
  bool redefined = false;            // by -D
  int index = 0;                     // among the heaps, or among the state

  Value value;                  // of a local
  std::vector<ir::Expr> heaps;  // the indexes of the heaps that a move's variable stands for
};

class Scope {
 public:
  Scope() = default;
  explicit Scope(const Scope* parent)
      : parent_(parent), in_library_(parent->in_library_), call_(parent->call_) {}
  Scope(const Scope&) = delete;

  // The scope of one call or use, at `call`, of a def or rule.
  Scope(const Symbol& callee, Span call) : Scope(callee.scope) { call_ = call; }
  struct OfLibrary {};
  explicit Scope(OfLibrary /*tag*/) : in_library_(true) {}

  // Both throw if the name is already declared in this very scope.
  Symbol& Declare(Symbol symbol);
  // Makes a symbol of another scope visible; `where` asked for it.
  void Share(Symbol& symbol, Span where);
  // Declares what a `def`, `const` or `rule` statement defines; false for any other statement.
  bool Define(const Node& statement);
  // Declares the name `name`, whose `node` is read in this scope.
  Symbol& Declare(Symbol::Role role, const Node& name, const Node* node = nullptr);

  const Symbol* Find(const std::string& name) const;
  const std::map<std::string, Symbol*>& own() const { return names_; }
  std::vector<std::string> VisibleNames() const;

  bool in_library() const { return in_library_; }
  // The place to show for `span`: inside the library, the user's call that led there.
  Span Blame(Span span) const { return in_library_ ? call_ : span; }
  // The call or use that opened this scope; nowhere at the top of a file.
  Span call() const { return call_; }

 private:
  const Scope* parent_ = nullptr;
  bool in_library_ = false;
  Span call_;
  std::forward_list<Symbol> symbols_;
  std::map<std::string, Symbol*> names_;
};

// Throws unless a def or rule is given as many arguments as it has parameters.
void CheckArgumentCount(const Symbol& callee, size_t given, Span call);

}  // namespace pile::sema
