#include "runtime/solve/dense/rows/row_values.h"

namespace pile::solve::dense {

RowValues::RowValues(ir::Module& module, exec::Context& context, const analysis::Box& box)
    : module_(&module), context_(&context), box_(box), ranges_(module, box) {}

int RowValues::Add(ir::Expr value, ir::Expr given) {
  if (ranges_.CanFault(value)) value = module_->Select(given, value, module_->Const(0));
  const auto [column, is_new] = columns_.try_emplace(value, static_cast<int>(outputs_.size()));
  if (is_new) outputs_.push_back(value);
  return column->second;
}

void RowValues::Compile() {
  kernel_ = KernelFor({{.outputs = outputs_}});
  values_ = Columns(outputs_.size());
}

void RowValues::Evaluate(Columns& rows) {
  rows_ = &rows;
  values_.Resize(rows.count());
  if (rows.count() > 0 && !outputs_.empty()) kernel_->Map(rows.batch(), values_.outputs());
}

std::vector<int64_t> RowValues::Inputs(size_t row) const {
  std::vector<int64_t> inputs(rows_->width());
  for (size_t i = 0; i < inputs.size(); ++i) inputs[i] = (*rows_)[i][row];
  return inputs;
}

std::unique_ptr<exec::Kernel> RowValues::KernelFor(const std::vector<ir::Branch>& branches) const {
  return context_->Compile(*module_, {static_cast<int>(box_.size()), branches},
                           {.input_ranges = box_});
}

}  // namespace pile::solve::dense
