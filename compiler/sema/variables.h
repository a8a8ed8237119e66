#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/ir/task.h"
#include "compiler/sema/context.h"

namespace pile::sema {

// What one task can loop over: the file's params, and the names of its own `for` clauses. Each
// list is lowered when its variable is first read.
class Variables {
 public:
  // The names of the task's text are looked up in `outer`.
  Variables(Unit& unit, const Scope& outer, std::span<const Node> parts = {});
  Variables(const Variables&) = delete;

  const Scope& scope() const { return scope_; }

  // As Globals::variable. A variable with one constant value is that constant, so that
  // `for N in [5]` gives the engines the same game as `const N = 5`.
  std::optional<Value> ValueOf(const Symbol& symbol);

  // The loops, outermost first, of a task whose start, text and rules read `reads`. If `counts`,
  // a loop that would only repeat the starts is an error.
  std::vector<ir::Loop> Loops(const Reads& reads, bool counts);
  // After Loops: whether everything in `reads` has a value in them.
  bool Cover(const Reads& reads) const;

 private:
  struct Variable {
    const Symbol* symbol = nullptr;
    const Node* source = nullptr;  // its list, or its only value
    const Node* clause = nullptr;  // the task's `for`; null for a param of the file
    bool under_way = false;
    std::optional<Value> value;
    std::optional<ir::Loop> loop;  // none for a list given to a const
    Reads reads;
    bool is_looped = false;
  };

  void DeclareOwn(const Node& clause);
  void Lower(Variable& variable);
  void LowerSource(Variable& variable, const Context& context);
  std::vector<Variable*> Among(const Reads& reads);
  void MarkWanted(const Reads& reads, std::set<const Variable*>& wanted);
  void AddLoop(Variable& variable, const std::set<const Variable*>* wanted,
               std::vector<ir::Loop>& loops);

  Unit& unit_;
  Scope scope_;
  std::map<const Symbol*, Variable> variables_;
};

}  // namespace pile::sema
