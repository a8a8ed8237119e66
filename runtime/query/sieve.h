#pragma once

#include <memory>
#include <span>
#include <vector>

#include "runtime/query/oracle.h"
#include "runtime/query/solution_supply.h"
#include "runtime/query/start_rows.h"
#include "runtime/query/tally.h"

namespace pile::query {

// Puts batches of starts through a task's `where` and computes its items.
class Sieve {
 public:
  Sieve(const Inquiry& inquiry, const StartRows& rows, SolutionSupply& supply);

  // Holds every start that can pass.
  const Window& window() const { return window_; }

  void Sift(exec::Batch starts, Tally& tally);
  // The cells of some expressions at one start, joined.
  std::vector<ir::Cell> Show(std::span<const ir::Shown> shown, const std::vector<int64_t>& start);

 private:
  using Groups = std::vector<std::vector<ir::Cell>>;

  void FindGuards();
  void SiftOneGame(exec::Batch starts, Tally& tally);
  std::unique_ptr<exec::Kernel> Compile(const ir::Routine& routine);
  std::unique_ptr<exec::Kernel> CompileShown(std::span<const ir::Shown> shown);
  Groups Evaluate(exec::Kernel& kernel, std::span<const ir::Shown> shown, exec::Batch starts) const;

  const Inquiry& inquiry_;
  const StartRows& rows_;
  SolutionSupply& supply_;
  TaskOracle oracle_;
  std::vector<ir::Clause> guards_;
  Window window_;
  std::unique_ptr<exec::Kernel> filter_;
  std::vector<ir::Shown> plain_items_;
  std::unique_ptr<exec::Kernel> plain_kernel_;
};

}  // namespace pile::query
