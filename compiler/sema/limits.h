#pragma once

#include <cstddef>

namespace pile::sema {

// Of an expression once its defs are put in, and of defs, consts and rules that use each other.
// Every later stage walks expressions recursively and relies on this.
inline constexpr int kMaxDepth = 1000;

// Expressions lowered for one file, counting each expansion of a def, rule or unrolled loop anew.
// A few lines can ask for 2^100 of them; real files need some thousands.
inline constexpr size_t kMaxSteps = 1'000'000;

// Text that is copied for each move or task counts as one step for this many bytes.
inline constexpr size_t kBytesInStep = 256;

// Files that import each other in a chain. Links can make a cycle that paths do not show.
inline constexpr size_t kMaxImportDepth = 64;

// Heaps, state and the params of a file or a task, each: a batch has a column for every one.
inline constexpr size_t kMaxColumns = 256;

// End rules, `always` and `each move` statements together; each deepens what an engine runs.
inline constexpr size_t kMaxRules = 500;

// Moves once `for h in heaps` is unrolled, of which each is compiled on its own. Every subset of
// 14 heaps fits, and every pair of 141.
inline constexpr size_t kMaxMoveFamilies = 20'000;

}  // namespace pile::sema
