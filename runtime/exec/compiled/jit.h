#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

#include "compiler/base/failure.h"
#include "runtime/exec/compiled/abi.h"

namespace pile::exec {

// The JIT module, loaded when it is first asked for code. Safe to call from any thread.
class Jit {
 public:
  // Whether this build has one at all.
  static bool IsBuilt();

  // Throws a Failure if the module cannot be loaded or cannot compile.
  abi::Code Compile(const abi::Request& request);
  // About how long that would take now.
  std::chrono::nanoseconds CostOf(const Plan& plan) const;

  void CountRoutine() { ++routines_; }
  int routines() const { return routines_; }

 private:
  std::mutex mutex_;
  std::unique_ptr<abi::Compiler> compiler_;
  std::atomic<bool> loaded_ = false;
  std::atomic<int> routines_ = 0;
};

// Why there is no machine code, as the user is told.
Failure NoJit(const Text& reason);

}  // namespace pile::exec
