#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/ir/rules.h"

namespace pile::analysis {

// How much of a game is left: the heap itself or, where it grows, its distance from `goal`.
struct Countdown {
  std::optional<int64_t> goal;

  // Turns a heap into what is left, and that back into the heap.
  int64_t Flip(int64_t value) const { return goal ? *goal - value : value; }
};

// A game of one heap as a finite machine. Once `from` or more is left, its moves depend only on the
// state (every slot but the heap) and a remainder, and none takes more than `longest`.
struct BoundedTakes {
  struct Step {
    int64_t amount = 0;
    int64_t state = 0;
  };

  struct Cell {
    std::vector<Step> steps;
    ir::Ending ending = ir::Ending::kNone;  // if there are no steps
  };

  Countdown countdown;
  int64_t from = 0;
  int64_t longest = 0;
  std::vector<std::vector<int64_t>> states;  // the first is the start
  std::vector<std::vector<Cell>> cells;      // by remainder, then by state
  std::vector<int64_t> order;                // a step that takes nothing leads to an earlier one

  int64_t modulus() const { return std::ssize(cells); }
  const Cell& At(int64_t left, int64_t state) const { return cells[left % modulus()][state]; }
  // How many steps all the states have together, on average over the remainders.
  double Steps() const;
};

// Follows the states from `start`, evaluating at most `steps` operations.
std::optional<BoundedTakes> FindBoundedTakes(ir::Module& module, const ir::Game& game,
                                             std::span<const int64_t> start, Countdown countdown,
                                             int64_t steps);

}  // namespace pile::analysis
