#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <thread>

#include "compiler/base/message.h"

namespace pile::exec {

// The time and memory that a run may take. Past either it throws an undecided Failure.
// Safe to call from any thread.
class Budget {
 public:
  struct Limits {
    std::optional<size_t> memory_bytes;  // absent: what the machine can spare, found when needed
    std::optional<double> seconds;
    const std::atomic<bool>* interrupted = nullptr;
    // Told now and then how much of the present job is done: 0 to 1, or nothing if that is not
    // known. Called only on the thread that made the budget.
    std::function<void(std::optional<double>)> on_progress;
  };

  Budget();
  explicit Budget(Limits limits);

  // Every long loop calls this at least every few milliseconds. It costs one look at the clock.
  void Tick(std::optional<double> done = {});

  // Counts memory before it is taken; the failure names the size needed.
  void Reserve(size_t bytes);
  void Release(size_t bytes);
  size_t available();

 private:
  size_t MemoryLimit();

  Limits limits_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::atomic<size_t> spare_ = 0;  // what the machine can spare; 0 until it is needed
  std::chrono::steady_clock::time_point start_;
  std::atomic<size_t> reserved_ = 0;
};

}  // namespace pile::exec
