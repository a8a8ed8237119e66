#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/base/message.h"
#include "compiler/ir/game.h"

namespace pile::ir {

// A param that a task runs over. Its list may read the variables of earlier loops.
struct Loop {
  std::string name;
  Var var;
  Expr list;  // for an open range, its first value
  bool open = false;
  std::string text;  // the list as written
  Span span;
};

enum class Aggregate {
  kNone,  // a plain expression
  kCount,
  kMin,
  kMax,
  kSum,
  kProduct,
  kSmallest,
  kLargest,
  kExactly,
  kAll,
  kArgmin,
  kArgmax,
};

struct Shown {
  Expr expr;               // an integer or a list
  bool is_winner = false;  // then 0 is `draw`, 1 `first` and 2 `second`
  std::string text;
};

struct Item {
  Aggregate aggregate = Aggregate::kNone;
  int64_t how_many = 0;  // of smallest, largest and exactly
  // None for count; the key and then the expressions for argmin and argmax; otherwise one.
  std::vector<Shown> arguments;
  std::string text;
  Span span;
};

// One place of an answer's row.
struct Cell {
  enum class Kind { kNumber, kFirst, kSecond, kDraw, kNone };

  Kind kind = Kind::kNumber;
  int64_t number = 0;

  bool operator==(const Cell&) const = default;
};

// A rule's `assert` that reads a param, and so must be tested for each start.
struct Assertion {
  Expr holds;
  Text message;
  Span span;
};

// A question, with the game as this task sees it: `from` can change the number of heaps, and
// `for` can turn a const into a param. In `where`, the items and the assertions, slots are those
// of the start and variables those of the loops.
struct Task {
  std::string name;
  std::string text;  // as written after the colon, without `expect`
  Span span;
  bool built_in = false;  // one of the exam's three, or the default question

  Game game;
  std::vector<Loop> loops;  // outermost first
  // Each is a whole position, made of the loops' variables; they are tried in turn, innermost.
  // The slot of a bag is MakeBag(List(heaps as written)).
  std::vector<std::vector<Expr>> starts;
  Span start_span;
  bool skips_finished = true;
  std::vector<Assertion> assertions;

  Condition where;  // constant 1, with no text, if there is none
  std::vector<Item> items;
  std::optional<std::vector<Cell>> expected;
  Span expected_span;

  bool aggregates() const { return items.front().aggregate != Aggregate::kNone; }
};

}  // namespace pile::ir
