#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "runtime/exec/arena.h"
#include "runtime/exec/interpreter/columns.h"
#include "runtime/exec/kernel.h"
#include "runtime/exec/plan.h"

namespace pile::exec {

// Some rows of a frame, ascending.
using Selection = std::span<const uint32_t>;

inline constexpr auto kEveryRow = [] {
  std::array<uint32_t, kBatch> rows{};
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}();

// What a frame knows of one step.
struct Cell {
  enum class State : uint8_t {
    kUntried,
    kWaiting,   // an operand is not complete, or the step is never computed ahead of need
    kFaulty,    // some row faults, perhaps one that will never be asked for
    kComplete,  // `column` holds every row
  };

  Column column;
  int64_t* partial = nullptr;  // the column, while rows are filled in as they are needed
  uint8_t* known = nullptr;    // which rows of it are
  uint64_t batch = 0;          // the frame's batch that all this is about
  uint32_t known_count = 0;
  State state = State::kUntried;
};

// A batch of rows at one depth of loops. Each row comes from a row of the parent frame:
//
//   constants (one row, kept between calls) <- inputs <- a loop's items <- an inner loop's items
//
// A step is computed in the innermost frame that binds something it reads, and copied inwards from
// there, so what a loop does not change is computed outside it.
struct Frame {
  Frame(Budget& budget, size_t steps) : cells(steps), arena(budget) {}

  Selection all() const { return {kEveryRow.data(), count}; }

  bool IsHomeOf(const Step& step) const {
    return parent == nullptr || step.Reads(first_var, end_var);
  }

  Cell& CellOf(int step) {
    Cell& cell = cells[step];
    if (cell.batch != batch) cell = {.batch = batch};
    return cell;
  }

  Frame* parent = nullptr;
  const uint32_t* sources = nullptr;  // each row's row in the parent; ascending
  size_t count = 1;
  int32_t first_var = 0;  // it binds the variables from this one up to `end_var`
  int32_t end_var = 0;
  const Column* columns = nullptr;  // their values, or the inputs
  uint64_t batch = 1;
  std::vector<Cell> cells;
  Arena arena;  // the columns and built lists of this batch
};

}  // namespace pile::exec
