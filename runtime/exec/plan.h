#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "compiler/analysis/interval.h"
#include "compiler/ir/routine.h"

namespace pile::exec {

// In a plan the inputs count as one more variable.
inline constexpr int32_t kInputsVar = -1;

// A node of the IR, with what the executors want to know of it. And and Or become Select.
struct Step {
  ir::Op op;
  ir::Type type;
  int64_t immediate = 0;  // for a literal table, the handle of its BuiltList
  Span span;
  ir::Expr expr;  // absent for the constant that settles an And or an Or
  std::vector<int> operands;
  std::vector<int32_t> reads;  // the variables bound outside it, ascending
  bool is_table = false;       // a list of constants, which has no operands
  bool is_built = false;       // a list that is built even for a loop
  bool ascending = false;
  bool proved_safe = false;  // see ApplyToColumns

  bool is_empty_list() const { return op == ir::Op::kList && !is_table && operands.empty(); }
  // Whether building it could compute items that a consumer who stops early never reaches.
  bool has_lazy_items() const { return op == ir::Op::kFor || op == ir::Op::kConcat; }
  // Whether it reads a variable from `first` up to `end`.
  bool Reads(int32_t first, int32_t end) const {
    const auto read = std::ranges::lower_bound(reads, first);
    return read != reads.end() && *read < end;
  }
};

// A routine as steps with consecutive numbers, operands first. It never changes, so clones share
// it.
class Plan {
 public:
  struct Clause {
    ir::Var var;
    int step;
  };
  struct Branch {
    std::vector<Clause> clauses;
    std::vector<int> outputs;
  };

  Plan(const ir::Module& module, const ir::Routine& routine, const analysis::Box& input_ranges);

  const Step& operator[](int step) const { return steps_[step]; }
  size_t size() const { return steps_.size(); }
  int inputs() const { return inputs_; }
  const std::vector<Branch>& branches() const { return branches_; }
  // The most rows to work on at once.
  size_t width() const { return width_; }
  bool has_questions() const { return has_questions_; }

 private:
  class Builder;

  std::vector<Step> steps_;
  std::vector<std::vector<int64_t>> tables_;
  std::vector<Branch> branches_;
  int inputs_;
  size_t width_;
  bool has_questions_ = false;
};

}  // namespace pile::exec
