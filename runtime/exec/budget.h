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
  // A nearer time limit for a job that the caller can do without; see Deadline.
  void SetDeadline(std::optional<std::chrono::steady_clock::time_point> deadline);
  std::optional<std::chrono::steady_clock::time_point> deadline() const { return deadline_; }

  // Counts memory before it is taken; the failure names the size needed.
  void Reserve(size_t bytes);
  void Release(size_t bytes);
  size_t available();
  bool memory_was_given() const { return limits_.memory_bytes.has_value(); }

 private:
  using Clock = std::chrono::steady_clock;

  size_t MemoryLimit();
  void ReportProgress(std::optional<double> done, Clock::time_point now);

  Limits limits_;
  std::thread::id owner_ = std::this_thread::get_id();
  Clock::time_point start_ = Clock::now();
  std::optional<Clock::time_point> deadline_;
  Clock::time_point next_report_ = start_;
  std::optional<double> last_done_;
  Clock::time_point last_done_expires_;
  std::atomic<size_t> reserved_ = 0;
  std::atomic<size_t> spare_ = 0;  // what the machine can spare; 0 until it is needed
};

// A number of bytes as people say it, rounded up: `640 KB`, `12 GB`.
Text SizeInWords(size_t bytes);

}  // namespace pile::exec
