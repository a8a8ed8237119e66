#pragma once

#include <cstddef>
#include <cstdint>

#include "compiler/ir/op.h"

namespace pile::exec {

// A value for each row of a batch. One that is the same in all rows is stored once.
struct Column {
  const int64_t* data = nullptr;
  size_t index_mask = SIZE_MAX;

  static Column Uniform(const int64_t* value) { return {value, 0}; }
  bool uniform() const { return index_mask == 0; }
  int64_t operator[](size_t row) const { return data[row & index_mask]; }
};

// Integers smaller than this in magnitude are multiplied and divided exactly as doubles, for
// which there are vector instructions.
inline constexpr int64_t kSmallBound = int64_t{1} << 50;

// Applies an arithmetic operation to `count` rows; returns false if one of them faults.
// `proved_safe` promises that none does, and that operands and results are below kSmallBound.
bool ApplyToColumns(ir::Op op, Column a, Column b, size_t count, bool proved_safe, int64_t* out);

void SelectColumns(Column condition, Column a, Column b, size_t count, int64_t* out);

}  // namespace pile::exec
