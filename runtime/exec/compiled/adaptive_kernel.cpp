#include "runtime/exec/compiled/adaptive_kernel.h"

#include <algorithm>
#include <utility>

namespace pile::exec {
namespace {

using abi::Entry;

// Machine code saves only a part of the interpreter's time.
constexpr int kRepayment = 2;
// A clock also counts the time in which the process was not running, so some work must have been
// done as well: this is a few milliseconds of it.
constexpr int64_t kFewestTicks = 16;

// Thrown from a tick of the interpreter, under which there is no visitor and no oracle.
struct Abandoned {};

}  // namespace

AdaptiveKernel::AdaptiveKernel(std::shared_ptr<SharedRoutine> routine, Budget& budget,
                               ir::BagPool& bags)
    : routine_(std::move(routine)),
      budget_(budget),
      bags_(bags),
      interpreter_(routine_->plan(), {budget, bags, nullptr, [this] { ConsiderCompiling(); }}) {}

std::unique_ptr<Kernel> AdaptiveKernel::Clone() const {
  return std::make_unique<AdaptiveKernel>(routine_, budget_, bags_);
}

void AdaptiveKernel::Map(Batch inputs, std::span<int64_t* const> outputs) {
  if (TryInterpreting({Entry::kMap}, [&] { interpreter_.Map(inputs, outputs); })) return;
  Compiled().Map(inputs, outputs);
}

void AdaptiveKernel::MapRun(std::span<const int64_t> first, int axis, size_t count,
                            std::span<int32_t* const> outputs) {
  const auto interpret = [&] { interpreter_.MapRun(first, axis, count, outputs); };
  if (TryInterpreting({Entry::kMapRun, axis}, interpret)) return;
  Compiled().MapRun(first, axis, count, outputs);
}

bool AdaptiveKernel::Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) {
  if (HasCode({Entry::kExpand})) return Compiled().Expand(inputs, visit);
  delivered_.assign(routine_->plan()->branches().size(), 0);
  const auto visit_off_the_clock = [&](const Rows& rows) {
    delivered_[rows.branch] += rows.values.count;
    CountTime();
    const bool go_on = visit(rows);
    resumed_ = Clock::now();
    return go_on;
  };
  bool finished = false;
  const auto interpret = [&] { finished = interpreter_.Expand(inputs, visit_off_the_clock); };
  if (TryInterpreting({Entry::kExpand}, interpret)) return finished;

  // Both executors give the rows of a branch in the same order.
  std::vector<const int64_t*> columns;
  return Compiled().Expand(inputs, [&](const Rows& rows) {
    const size_t seen = std::min(delivered_[rows.branch], rows.values.count);
    delivered_[rows.branch] -= seen;
    if (seen == rows.values.count) return true;
    columns.assign(rows.values.columns.begin(), rows.values.columns.end());
    for (const int64_t*& column : columns) column += seen;
    return visit({rows.branch, rows.sources + seen, {columns, rows.values.count - seen}});
  });
}

bool AdaptiveKernel::TryInterpreting(EntryPoint point, FunctionRef<void()> call) {
  if (HasCode(point)) return false;
  point_ = point;
  resumed_ = Clock::now();
  try {
    call();
  } catch (const Abandoned&) {
    return false;
  }
  CountTime();
  return true;
}

void AdaptiveKernel::CountTime() {
  const Clock::time_point now = Clock::now();
  unshared_ += now - std::exchange(resumed_, now);
}

void AdaptiveKernel::ConsiderCompiling() {
  SharedRoutine::Use& use = routine_->UseOf(point_);
  CountTime();
  use.interpreted_nanoseconds += std::chrono::nanoseconds(std::exchange(unshared_, {})).count();
  const bool repays =
      ++use.interpreted_ticks >= kFewestTicks &&
      use.interpreted_nanoseconds >= kRepayment * routine_->CostOfCompiling().count();
  // The other clones go on interpreting meanwhile.
  if (repays && !use.claimed.exchange(true)) {
    try {
      routine_->CodeOf(point_);
    } catch (const Failure&) {
      return;  // A missing module costs only speed.
    }
  }
  if (HasCode(point_)) throw Abandoned{};
}

bool AdaptiveKernel::HasCode(EntryPoint point) {
  const abi::Code* code = routine_->UseOf(point).code;
  return code != nullptr && code->run != nullptr;
}

Kernel& AdaptiveKernel::Compiled() {
  if (compiled_ == nullptr) compiled_ = std::make_unique<CompiledKernel>(routine_, budget_, bags_);
  return *compiled_;
}

}  // namespace pile::exec
