#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/exec/budget.h"
#include "runtime/query/proof/obstacle.h"

namespace pile::query::proof {

// What one proof may spend. Work is counted in steps rather than seconds, so that what is provable
// does not depend on the machine.
class Effort {
 public:
  Effort(exec::Budget& budget, int64_t steps) : budget_(budget), left_(steps) {}
  Effort(const Effort&) = delete;
  Effort& operator=(const Effort&) = delete;
  ~Effort() { budget_.Release(reserved_); }

  void Step() {
    if (--left_ < 0) throw NoProof{msg::kProofTooLong};
    if (left_ % kStepsPerTick == 0) budget_.Tick();
  }

  // Counts memory against the run's budget until the proof ends.
  void Hold(size_t bytes) {
    held_ += bytes;
    if (held_ < reserved_ + kLeastReserved) return;
    budget_.Reserve(held_ - reserved_);
    reserved_ = held_;
  }

 private:
  static constexpr int64_t kStepsPerTick = 1 << 14;
  static constexpr size_t kLeastReserved = 1 << 20;

  exec::Budget& budget_;
  int64_t left_;
  size_t held_ = 0;
  size_t reserved_ = 0;
};

}  // namespace pile::query::proof
