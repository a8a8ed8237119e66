#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "compiler/analysis/interval.h"
#include "compiler/ir/bag_pool.h"
#include "compiler/ir/routine.h"
#include "runtime/exec/budget.h"
#include "runtime/exec/kernel.h"

namespace pile::exec {

// kAuto interprets, and compiles a routine once the time spent in it would repay that.
enum class Executor { kAuto, kInterpreter, kJit };

struct KernelOptions {
  // The caller's promise about every input, which lets checks go and lanes narrow. Empty: none.
  analysis::Box input_ranges;
  Oracle* oracle = nullptr;  // needed by a routine with questions, which is always interpreted
};

// What one run of pilec shares: its limits, its threads and its executors.
class Context {
 public:
  struct Options {
    Executor executor = Executor::kAuto;
    int threads = 0;  // 0: as many as the machine has
    Budget::Limits limits;
  };

  explicit Context(Options options);
  ~Context();

  // `module` must outlive the kernel, and must not grow while another thread runs one.
  std::unique_ptr<Kernel> Compile(const ir::Module& module, const ir::Routine& routine,
                                  const KernelOptions& options = {});

  // Runs `work(0)` to `work(workers - 1)` at the same time, the first on this thread, and rethrows
  // the first exception. `workers` is at most threads(). A routine with bags needs one worker.
  void InParallel(int workers, const std::function<void(int)>& work);
  int threads() const;

  Budget& budget() { return budget_; }
  ir::BagPool& bags() { return bags_; }
  // How many routines have been compiled to machine code so far.
  int compiled_routines() const;

 private:
  struct State;

  Budget budget_;
  ir::BagPool bags_;
  std::unique_ptr<State> state_;
};

}  // namespace pile::exec
