#pragma once

#include <functional>
#include <span>
#include <vector>

#include "runtime/query/method.h"
#include "runtime/query/proof/cells.h"
#include "runtime/query/proof/evaluator.h"

namespace pile::query::proof {

// The starts of one cell.
struct Starts {
  std::span<const Term> params;  // one for each of the task's loops
  int64_t which;                 // of the task's starts
  const Scope& scope;            // for the task's expressions
};

// A task's starts as the points of a region, in the task's own order:
//
//   | an axis for each loop | which of the task's starts, if it has several |
//
// The axis of a range is the param itself, and that of any other list is the index in it.
class StartSpace {
 public:
  using Visit = std::function<void(const Starts&)>;

  StartSpace(const Inquiry& inquiry, int64_t steps);

  // The cell of all points, be they starts or not.
  Cell Everything() const;
  // Visits cells that make up the starts within `cells`. A Flaw gets its params here.
  void Each(std::span<const Cell> cells, const Visit& visit);
  // Adds the present cell to `cells`.
  void Keep(std::vector<Cell>& cells);

  Region& region() { return region_; }
  Evaluator& evaluator() { return evaluator_; }

 private:
  void EnterLoop(size_t index, const Scope& outer, const Visit& visit);
  void EnterStart(const Scope& outer, const Visit& visit);
  std::optional<Term> ValueOf(const ir::Loop& loop, const Term& axis, const Scope& scope);

  const ir::Module& module_;
  const ir::Task& task_;
  Effort effort_;
  Region region_;
  Evaluator evaluator_;
  std::vector<Term> params_;
};

// Throws the Fault of an overflow at `span` if the number does not fit.
int64_t Fitted(Number number, Span span);
std::vector<int64_t> ValuesAt(std::span<const Term> terms, const Point& point, Span span);

}  // namespace pile::query::proof
