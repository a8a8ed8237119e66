#include "runtime/exec/interpreter/machine.h"

#include <utility>

namespace pile::exec {
namespace {

// In rows times steps: at most a millisecond or two.
constexpr size_t kWorkBetweenTicks = size_t{1} << 19;
// What handling a batch costs however short it is, in rows.
constexpr size_t kBatchOverhead = 32;

constexpr std::array<uint32_t, kBatch> kOnlyRow{};

}  // namespace

Machine::Entry::Entry(Machine& machine, const Column* inputs, size_t count)
    : Entry(machine, *machine.frames_.front(), {kOnlyRow.data(), count}, kInputsVar, {inputs, 1}) {
  machine.stopped_ = false;
}

Machine::Entry::Entry(Machine& machine, Frame& parent, Selection sources, int32_t first_var,
                      std::span<const Column> values)
    : machine_(machine), frame_(machine.NextFrame()) {
  machine.Spend(sources.size());
  ++machine.depth_;
  frame_.parent = &parent;
  frame_.sources = sources.data();
  frame_.count = sources.size();
  frame_.first_var = first_var;
  frame_.end_var = first_var + static_cast<int32_t>(values.size());
  frame_.columns = values.data();
  ++frame_.batch;
  frame_.arena.Clear();
}

Machine::Machine(const Plan& plan, Services services)
    : plan_(plan), services_(std::move(services)), scratch_(services_.budget) {
  NextFrame();
  depth_ = 1;
}

Frame& Machine::NextFrame() {
  if (depth_ == frames_.size()) {
    frames_.push_back(std::make_unique<Frame>(services_.budget, plan_.size()));
  }
  return *frames_[depth_];
}

void Machine::Spend(size_t rows) {
  work_ += (rows + kBatchOverhead) * plan_.size();
  if (work_ < kWorkBetweenTicks) return;
  work_ = 0;
  has_ticked_ = true;
  services_.budget.Tick();
  if (services_.on_tick) services_.on_tick();
}

void Machine::Fail(ir::FaultKind kind, const Step& step, const Frame& frame, uint32_t row) {
  const Frame& inputs = *frames_[1];
  for (const Frame* inner = &frame; inner != &inputs; inner = inner->parent) {
    if (inner->parent == nullptr) {
      row = row_needing_constants_;
      break;
    }
    row = inner->sources[row];
  }
  std::vector<int64_t> values(plan_.inputs());
  for (size_t i = 0; i < values.size(); ++i) values[i] = inputs.columns[i][row];
  throw ir::Fault(kind, step.span, std::move(values));
}

Selection Machine::Where(Column condition, bool holds, Selection rows) {
  if (rows.empty()) return rows;
  if (condition.uniform()) return (condition[0] != 0) == holds ? rows : Selection{};
  const int64_t* values = condition.data;
  if (holds) return Filter(rows, [values](uint32_t row) { return values[row] != 0; });
  return Filter(rows, [values](uint32_t row) { return values[row] == 0; });
}

Batch Machine::Pack(std::span<const int> steps, Frame& frame, Selection rows) {
  auto* columns = scratch_.New<const int64_t*>(steps.size());
  for (size_t i = 0; i < steps.size(); ++i) {
    const Column column = Evaluate(steps[i], frame, rows);
    columns[i] = column.data;
    if (rows.size() == frame.count && !column.uniform()) continue;
    auto* packed = scratch_.New<int64_t>(rows.size());
    std::ranges::transform(rows, packed, [column](uint32_t row) { return column[row]; });
    columns[i] = packed;
  }
  return {{columns, steps.size()}, rows.size()};
}

}  // namespace pile::exec
