#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "compiler/ir/op.h"

namespace pile::exec {

// A column of 1,024 integers is 8 KB, so an operation's operands stay in the first-level cache.
inline constexpr size_t kBatch = 1024;

// `count` rows of integers, kept column by column.
struct Batch {
  std::span<const int64_t* const> columns;
  size_t count = 0;
};

// Some of the rows that one branch of a routine gives.
struct Rows {
  int branch = 0;
  const uint32_t* sources = nullptr;  // for each row, the input row that it came from; ascending
  Batch values;                       // at most kBatch rows
};

// Answers the questions inside a task's expressions.
class Oracle {
 public:
  virtual ~Oracle() = default;

  // `operands` are the node's, and `answers` gets one value for each row: for Level, -1 if drawn.
  virtual void Answer(ir::Op question, Batch operands, int64_t* answers) = 0;

  // The legal moves from these positions: the slots after each, its kind, and a number equal for
  // two moves from one position exactly when they reach the same one. `visit` may ask again.
  virtual void EachMove(Batch positions, const std::function<void(const Rows&)>& visit) = 0;
};

// A routine ready to run, interpreted or compiled. Batches may be of any length. It throws
// ir::Fault, with the inputs of a row that really reaches the fault. For one thread, and a
// visitor must not call the kernel that is calling it: use a clone.
class Kernel {
 public:
  virtual ~Kernel() = default;

  // For a routine of one branch and no clauses: fills one column for each output.
  virtual void Map(Batch inputs, std::span<int64_t* const> outputs) = 0;

  // Map over the `count` rows that begin with `first` and count up in the input `axis`. The
  // caller knows that every output fits 32 bits. What does not read that input is computed once.
  virtual void MapRun(std::span<const int64_t> first, int axis, size_t count,
                      std::span<int32_t* const> outputs) = 0;

  // Streams every row of every branch, until `visit` returns false; then it returns false too.
  // Within a branch, rows come in the order of the inputs and then of the loops.
  virtual bool Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) = 0;

  // The same code with its own scratch space.
  virtual std::unique_ptr<Kernel> Clone() const = 0;
};

}  // namespace pile::exec
