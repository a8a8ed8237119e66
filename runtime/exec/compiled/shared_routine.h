#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "runtime/exec/compiled/jit.h"

namespace pile::exec {

// One way into a routine, which is compiled on its own.
struct EntryPoint {
  abi::Entry entry;
  int axis = 0;

  size_t index() const {
    return entry == abi::Entry::kMapRun ? 2 + axis : entry == abi::Entry::kMap ? 0 : 1;
  }
  static size_t Count(const Plan& plan) { return 2 + plan.inputs(); }
};

// What the clones of a kernel have in common: the machine code, and the time spent without it.
class SharedRoutine {
 public:
  struct Use {
    std::atomic<const abi::Code*> code = nullptr;  // set once; its `run` may be null
    std::atomic<int64_t> interpreted_nanoseconds = 0;
    std::atomic<int64_t> interpreted_ticks = 0;
    std::atomic<bool> claimed = false;  // some clone has decided to compile it
  };

  SharedRoutine(Jit& jit, const ir::Module& module, std::shared_ptr<const Plan> plan,
                analysis::Box input_ranges);

  const std::shared_ptr<const Plan>& plan() const { return plan_; }
  Use& UseOf(EntryPoint point) { return uses_[point.index()]; }
  std::chrono::nanoseconds CostOfCompiling() const { return jit_.CostOf(*plan_); }
  // Compiles it if nobody has yet.
  const abi::Code& CodeOf(EntryPoint point);

 private:
  Jit& jit_;
  const ir::Module& module_;
  std::shared_ptr<const Plan> plan_;
  analysis::Box input_ranges_;
  std::vector<Use> uses_;
  std::mutex mutex_;
  std::vector<abi::Code> codes_;
  bool counted_ = false;
};

}  // namespace pile::exec
