#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/base/message.h"
#include "compiler/ir/task.h"

namespace pile::query {

// first, first + step, ... up to `last`, or without end.
struct Progression {
  int64_t first = 0;
  std::optional<int64_t> last;
  int64_t step = 1;

  bool operator==(const Progression&) const = default;
};

// The values of a task's only param that satisfy `where`, ordered by `first`.
struct Qualifying {
  std::vector<Progression> values;
  bool complete = true;  // false if there may be more than are listed
};

struct Answer {
  // An aggregate task has one group for each item. A plain one has that for each start in turn.
  // The row is all of them joined, or `none` if that is empty.
  std::vector<std::vector<ir::Cell>> groups;
  std::optional<Qualifying> qualifying;  // only when details were asked for
  std::vector<Text> notes;               // the likely cause of `none`; a counterexample to `all`
  bool miscounted = false;               // an `exactly` found another number of values
  // For a plain task, with details: the loops' values at each start in turn. May be left empty.
  std::vector<int64_t> params;

  std::vector<ir::Cell> Row() const;
};

// A cell as `expect` and -q spell it, and cells separated by spaces; past `most`, dots.
std::string Spell(const ir::Cell& cell);
std::string Spell(std::span<const ir::Cell> cells, size_t most = SIZE_MAX);

}  // namespace pile::query
