#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "runtime/exec/compiled/compiled_kernel.h"

namespace pile::exec {

// Interprets an entry point until all clones together have spent in it longer than compiling would
// take, then runs machine code. If that moment comes in the middle of a call, the call starts
// again, which loses no more time than was spent before it.
class AdaptiveKernel final : public Kernel {
 public:
  AdaptiveKernel(std::shared_ptr<SharedRoutine> routine, Budget& budget, ir::BagPool& bags);

  void Map(Batch inputs, std::span<int64_t* const> outputs) override;
  void MapRun(std::span<const int64_t> first, int axis, size_t count,
              std::span<int32_t* const> outputs) override;
  bool Expand(Batch inputs, const std::function<bool(const Rows&)>& visit) override;
  std::unique_ptr<Kernel> Clone() const override;

 private:
  using Clock = std::chrono::steady_clock;

  // Returns whether `call` ran to its end; if not, there is machine code to do it with.
  bool TryInterpreting(EntryPoint point, FunctionRef<void()> call);
  void CountTime();
  void ConsiderCompiling();
  bool HasCode(EntryPoint point);
  Kernel& Compiled();

  std::shared_ptr<SharedRoutine> routine_;
  Budget& budget_;
  ir::BagPool& bags_;
  Interpreter interpreter_;
  std::unique_ptr<CompiledKernel> compiled_;
  EntryPoint point_{};             // of the call being interpreted
  Clock::time_point resumed_;      // since when its time has not been counted
  Clock::duration unshared_{};     // counted, but not yet told to the other clones
  std::vector<size_t> delivered_;  // rows of each branch that the visitor has had in this call
};

}  // namespace pile::exec
