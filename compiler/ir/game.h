#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/ir/routine.h"

namespace pile::ir {

// A position is a row of integers, in this order:
//
//   | heaps, or one bag | state | player, if the rules tell the two apart | params they read |
//
// A param is a slot that no move changes, so one batch can mix its values.
enum class Role { kHeap, kBag, kState, kPlayer, kParam };

struct Slot {
  Role role;
  std::string name;  // empty for an unnamed heap

  bool operator==(const Slot&) const = default;
};

struct Effect {
  int slot;
  Expr value;  // reads the position before the move

  bool operator==(const Effect&) const = default;
};

// A move's effect on a bag: the heaps at `taken` (indexes into the ascending list) become `parts`.
struct BagChange {
  std::vector<Expr> taken;
  Expr parts;

  bool operator==(const BagChange&) const = default;
};

// How the user wrote a move, for reports.
struct MoveName {
  struct Binding {
    std::string name;
    Expr value;            // may read the clauses' variables
    bool is_heap = false;  // then the value is the heap's index, from 0

    bool operator==(const Binding&) const = default;
  };

  std::string label;              // without its quotes; may be empty
  std::string effects;            // `*2`, `a -= k and b -= k`
  std::string clauses;            // `for k in 1..4 if h > 2`
  bool short_form = false;        // an item of `moves`; its heap is the binding `h`
  std::vector<Binding> bindings;  // the names that its `for` clauses bring in
  Span span;

  bool operator==(const MoveName&) const = default;
};

// A family of moves. Outside a bag, `for h in heaps` is already unrolled into one Move a heap; in
// a bag it is a loop over Range(0, Len(Bag) - 1). Loops over numbers stay loops.
struct Move {
  int kind = 0;
  MoveName name;
  std::vector<Clause> clauses;  // its own, then the guards of `each move`
  std::vector<Effect> effects;  // its own; none in a `pass`
  std::optional<BagChange> bag_change;
  std::vector<Effect> each_move_effects;

  bool is_pass() const { return effects.empty() && !bag_change; }
  bool operator==(const Move&) const = default;
};

enum class Verdict {
  kLastMoveWins,
  kLastMoveLoses,
  kNextMoveWins,
  kFirstWins,  // this and the next need the player's slot
  kSecondWins,
  kDraw,
  kUnknown,
};

// A condition on the position, with the user's spelling of it.
struct Condition {
  Expr expr;
  std::string text;
  Span span;

  bool operator==(const Condition&) const = default;
};

struct EndRule {
  Condition when;  // constant 1, with no text, for a bare `stuck`
  Verdict verdict = Verdict::kLastMoveWins;
  bool when_stuck = false;

  bool operator==(const EndRule&) const = default;
};

// The rules as written. rules.h spells out what they leave implicit.
struct Game {
  std::vector<Slot> slots;
  std::vector<Move> moves;
  std::vector<Condition> always;  // read the position after a move
  std::vector<EndRule> end_rules;

  int width() const { return static_cast<int>(slots.size()); }
  bool is_bag() const { return !slots.empty() && slots[0].role == Role::kBag; }
  int Count(Role role) const;
  std::optional<int> player_slot() const;
  bool operator==(const Game&) const = default;
};

}  // namespace pile::ir
