#include "runtime/exec/interpreter/interpreter.h"

#include <algorithm>
#include <utility>

namespace pile::exec {

Interpreter::Interpreter(std::shared_ptr<const Plan> plan, Services services)
    : plan_(std::move(plan)), machine_(*plan_, std::move(services)), inputs_(plan_->inputs() + 1) {}

std::unique_ptr<Kernel> Interpreter::Clone() const {
  return std::make_unique<Interpreter>(plan_, machine_.services());
}

const Column* Interpreter::InputsFrom(Batch inputs, size_t begin) {
  for (int i = 0; i < plan_->inputs(); ++i) inputs_[i] = {inputs.columns[i] + begin};
  return inputs_.data();
}

template <typename T>
void Interpreter::WriteOutputs(Frame& frame, std::span<T* const> outputs, size_t begin) {
  for (size_t i = 0; i < outputs.size(); ++i) {
    const Column values = machine_.Evaluate(plan_->branches()[0].outputs[i], frame, frame.all());
    if (values.uniform()) {
      std::fill_n(outputs[i] + begin, frame.count, static_cast<T>(values[0]));
    } else {
      std::copy_n(values.data, frame.count, outputs[i] + begin);
    }
  }
}

void Interpreter::Map(Batch inputs, std::span<int64_t* const> outputs) {
  // In a short run, the first touch of long columns costs more than the work on them.
  constexpr size_t kShortRunWidth = 128;
  const bool short_run = !machine_.has_ticked() && !plan_->has_questions();
  const size_t width = std::min(plan_->width(), short_run ? kShortRunWidth : kBatch);
  for (size_t begin = 0; begin < inputs.count; begin += width) {
    const size_t count = std::min(width, inputs.count - begin);
    const Machine::Entry entry(machine_, InputsFrom(inputs, begin), count);
    WriteOutputs(entry.frame(), outputs, begin);
  }
}

void Interpreter::MapRun(std::span<const int64_t> first, int axis, size_t count,
                         std::span<int32_t* const> outputs) {
  const Arena::Scope scope(machine_.scratch());
  auto* along = machine_.scratch().New<int64_t>(std::min(count, plan_->width()));
  for (int i = 0; i < plan_->inputs(); ++i) inputs_[i] = Column::Uniform(&first[i]);
  inputs_[axis] = {along};
  for (size_t begin = 0; begin < count; begin += plan_->width()) {
    const size_t rows = std::min(plan_->width(), count - begin);
    const int64_t start = first[axis] + static_cast<int64_t>(begin);
    for (size_t row = 0; row < rows; ++row) along[row] = start + static_cast<int64_t>(row);
    const Machine::Entry entry(machine_, inputs_.data(), rows);
    WriteOutputs(entry.frame(), outputs, begin);
  }
}

bool Interpreter::Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) {
  for (size_t begin = 0; begin < inputs.count; begin += plan_->width()) {
    const size_t count = std::min(plan_->width(), inputs.count - begin);
    const Machine::Entry entry(machine_, InputsFrom(inputs, begin), count);
    for (int branch = 0; branch < std::ssize(plan_->branches()); ++branch) {
      RunClauses({branch, begin, visit}, 0, entry.frame());
      if (machine_.stopped()) return false;
    }
  }
  return true;
}

void Interpreter::RunClauses(const Target& target, size_t first_clause, Frame& frame) {
  const Arena::Scope scope(machine_.scratch());
  const std::vector<Plan::Clause>& clauses = plan_->branches()[target.branch].clauses;
  Selection rows = frame.all();
  for (size_t i = first_clause; i < clauses.size(); ++i) {
    if (clauses[i].var.present()) return RunLoop(target, i, frame, rows);
    rows = machine_.Where(machine_.Evaluate(clauses[i].step, frame, rows), true, rows);
    if (rows.empty()) return;
  }
  Emit(target, frame, rows);
}

// Short pieces of the list are put together first, so that the later clauses get long columns.
void Interpreter::RunLoop(const Target& target, size_t clause, Frame& frame, Selection rows) {
  const Plan::Clause& loop = plan_->branches()[target.branch].clauses[clause];
  const auto run_rest = [&](Items items) {
    if (items.count == 0 || machine_.stopped()) return;
    const Column values{items.values};
    const Machine::Entry entry(machine_, frame, {items.rows, items.count}, loop.var.id,
                               {&values, 1});
    RunClauses(target, clause + 1, entry.frame());
  };
  if ((*plan_)[loop.step].op == ir::Op::kRange) {
    return machine_.Stream(loop.step, frame, rows, {Consumer::Order::kRowByRow, run_rest});
  }
  auto* owners = machine_.scratch().New<uint32_t>(plan_->width());
  auto* values = machine_.scratch().New<int64_t>(plan_->width());
  size_t count = 0;
  const auto gather = [&](Items items) {
    if (count + items.count > plan_->width()) run_rest({owners, values, std::exchange(count, 0)});
    std::copy_n(items.rows, items.count, owners + count);
    std::copy_n(items.values, items.count, values + count);
    count += items.count;
  };
  machine_.Stream(loop.step, frame, rows, {Consumer::Order::kRowByRow, gather});
  run_rest({owners, values, count});
}

void Interpreter::Emit(const Target& target, Frame& frame, Selection rows) {
  const Batch values = machine_.Pack(plan_->branches()[target.branch].outputs, frame, rows);
  const std::span sources(machine_.scratch().New<uint32_t>(rows.size()), rows.size());
  std::ranges::copy(rows, sources.begin());
  for (const Frame* inner = &frame; inner->first_var != kInputsVar; inner = inner->parent) {
    for (uint32_t& source : sources) source = inner->sources[source];
  }
  if (target.first_input > 0) {
    for (uint32_t& source : sources) source += static_cast<uint32_t>(target.first_input);
  }
  if (!target.visit({target.branch, sources.data(), values})) machine_.Stop();
}

}  // namespace pile::exec
