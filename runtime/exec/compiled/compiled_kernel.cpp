#include "runtime/exec/compiled/compiled_kernel.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pile::exec {
namespace {

using abi::Entry;
using abi::Status;

std::logic_error Disagreement() {
  return std::logic_error("machine code met a fault that the interpreter does not meet");
}

}  // namespace

CompiledKernel::CompiledKernel(std::shared_ptr<SharedRoutine> routine, Budget& budget,
                               ir::BagPool& bags)
    : routine_(std::move(routine)),
      budget_(budget),
      bags_(bags),
      interpreter_(routine_->plan(), {budget, bags}),
      hosts_(EntryPoint::Count(*routine_->plan())) {}

std::unique_ptr<Kernel> CompiledKernel::Clone() const {
  return std::make_unique<CompiledKernel>(routine_, budget_, bags_);
}

Host* CompiledKernel::HostOf(EntryPoint point) {
  std::unique_ptr<Host>& host = hosts_[point.index()];
  if (host == nullptr) {
    const abi::Code& code = routine_->CodeOf(point);
    if (code.run != nullptr) host = std::make_unique<Host>(code, *routine_->plan(), budget_, bags_);
  }
  return host.get();
}

void CompiledKernel::Map(Batch inputs, std::span<int64_t* const> outputs) {
  Host* host = HostOf({Entry::kMap});
  if (host == nullptr) return interpreter_.Map(inputs, outputs);
  if (host->Map(inputs, outputs) == Status::kDone) return;
  interpreter_.Map(inputs, outputs);
  throw Disagreement();
}

void CompiledKernel::MapRun(std::span<const int64_t> first, int axis, size_t count,
                            std::span<int32_t* const> outputs) {
  Host* host = HostOf({Entry::kMapRun, axis});
  if (host == nullptr) return interpreter_.MapRun(first, axis, count, outputs);
  if (host->MapRun(first, axis, count, outputs) == Status::kDone) return;
  interpreter_.MapRun(first, axis, count, outputs);
  throw Disagreement();
}

bool CompiledKernel::Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) {
  Host* host = HostOf({Entry::kExpand});
  if (host == nullptr) return interpreter_.Expand(inputs, visit);
  for (size_t begin = 0; begin < inputs.count; begin += kBatch) {
    const size_t rows = std::min(kBatch, inputs.count - begin);
    const Status status = host->Expand(inputs, begin, rows, visit);
    if (status == Status::kStopped) return false;
    if (status == Status::kFaulted) ExplainFault(inputs, begin, rows);
  }
  return true;
}

void CompiledKernel::ExplainFault(Batch inputs, size_t begin, size_t rows) {
  std::vector<const int64_t*> columns(inputs.columns.begin(), inputs.columns.end());
  for (const int64_t*& column : columns) column += begin;
  interpreter_.Expand({columns, rows}, [](const Rows&) { return true; });
  throw Disagreement();
}

}  // namespace pile::exec
