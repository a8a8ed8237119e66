#pragma once

#include <span>
#include <string>

#include "compiler/ir/task.h"
#include "compiler/sema/rules.h"

namespace pile::sema {

struct Question {
  std::string name;
  Span span;
  std::span<const Node> parts;  // the items, then the clauses
  const Scope* scope = nullptr;
  const Node* start = nullptr;  // heaps from the command line, in place of a `from`
  bool counts_starts = true;    // false if it only gives positions to show
};

ir::Task LowerTask(Unit& unit, RuleBook& rule_book, const Question& question);

// Checks the params, the start, the rules and the asserts as the file gives them, whether or not
// a task uses them so.
void CheckGame(Unit& unit, RuleBook& rule_book);

}  // namespace pile::sema
