#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "compiler/base/failure.h"
#include "compiler/ir/task.h"
#include "runtime/exec/context.h"
#include "runtime/query/demand.h"

namespace pile::query {

// A task's starts as rows for kernels:
//
//   | the value of each loop | which of the task's starts, if it has several |
//
// The position is not stored, since most slots are a loop's value or a constant.
class StartRows {
 public:
  StartRows(ir::Module& module, const ir::Task& task, exec::Context& context);

  int width() const { return static_cast<int>(task_.loops.size()) + (task_.starts.size() > 1); }
  // An expression of the task, rewritten to read such a row.
  ir::Expr Over(ir::Expr expr) const;
  // What the columns can be.
  analysis::Box Box(const Window& window = {}) const;
  // `window`, less values at its ends for which `condition` on the row is false.
  Window Narrow(ir::Expr condition, const Window& window = {}) const;
  // Whether some start might have a negative heap or break an assertion.
  bool MayHaveFlaws() const { return !flaws_.empty(); }

  // Streams the rows in order until `visit` returns false, and then returns false. The window
  // need not be kept for a loop over anything but a range. Throws for a start with a flaw.
  bool Each(const Window& window, const std::function<bool(exec::Batch)>& visit);
  // Looks for a start with a flaw among the first that can have one.
  void CheckAhead();

  std::vector<int64_t> PositionAt(std::span<const int64_t> row) const;
  // `(7, 5), where S = 5`.
  Text Describe(std::span<const int64_t> row) const;
  // Runs `work`, whose kernels read these rows, and names the start in any Fault.
  void NamingFaults(const std::function<void()>& work) const;

 private:
  struct Flaw {
    ir::Expr present;
    Diagnostic diagnostic;
  };

  std::vector<ir::Expr> PositionOverRow();
  void FindFlaws();
  ir::Routine Generator() const;
  void ThrowFirstFlaw(exec::Batch rows);

  ir::Module& module_;
  const ir::Task& task_;
  exec::Context& context_;
  std::map<ir::Expr, ir::Expr> over_row_;
  std::vector<ir::Expr> position_;
  std::vector<Flaw> flaws_;
  std::unique_ptr<exec::Kernel> generator_;
  std::unique_ptr<exec::Kernel> flaw_finder_;
};

// Whether a window can cut the loop short.
bool IsRange(const ir::Module& module, const ir::Loop& loop);

// Whether nothing in `expr` can fault but a sum of multiples, or the two sides of a comparison of
// such sums. Interval analysis drops the values that fault, so only then is a bound that it finds
// well inside 64 bits a true one.
bool OnlySumsCanFault(const ir::Module& module, analysis::Ranges& ranges, ir::Expr expr);

}  // namespace pile::query
