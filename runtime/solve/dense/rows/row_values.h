#pragma once

#include <memory>
#include <vector>

#include "compiler/analysis/ranges.h"
#include "runtime/exec/context.h"
#include "runtime/solve/columns.h"

namespace pile::solve::dense {

// Numbers that are the same along a row, worked out for a batch of rows by one kernel.
class RowValues {
 public:
  // `box` bounds the inputs, of which the last runs along the row.
  RowValues(ir::Module& module, exec::Context& context, const analysis::Box& box);

  // The column that will hold `value`, in the rows where `given` holds.
  int Add(ir::Expr value, ir::Expr given);
  // After the last Add.
  void Compile();

  // `rows` must stay as they are while the values are in use.
  void Evaluate(Columns& rows);
  const int64_t* operator[](int column) const { return values_[column].data(); }
  std::vector<int64_t> Inputs(size_t row) const;

  ir::Module& module() const { return *module_; }
  const analysis::Box& box() const { return box_; }
  // For routines over the same inputs.
  std::unique_ptr<exec::Kernel> KernelFor(const std::vector<ir::Branch>& branches) const;

 private:
  ir::Module* module_;
  exec::Context* context_;
  analysis::Box box_;
  analysis::Ranges ranges_;
  std::vector<ir::Expr> outputs_;
  std::map<ir::Expr, int> columns_;
  std::unique_ptr<exec::Kernel> kernel_;
  const Columns* rows_ = nullptr;
  Columns values_{0};
};

}  // namespace pile::solve::dense
