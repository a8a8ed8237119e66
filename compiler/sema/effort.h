#pragma once

#include "compiler/base/failure.h"
#include "compiler/messages/names.h"
#include "compiler/sema/limits.h"

namespace pile::sema {

[[noreturn]] inline void Reject(Text cause, Span span, std::vector<Text> notes = {},
                                std::string example = {}) {
  throw Failure::BadInput({std::move(cause), span, std::move(notes), std::move(example)});
}

// Refuses with `too_many`, which takes the limit as its argument, if `count` is over it.
inline void CheckLimit(size_t count, size_t limit, const Message& too_many, Span span) {
  if (count > limit) throw Failure::Undecided({Text(too_many, limit), span});
}

// Keeps the time and the stack that a file can take within the limits.
class Effort {
 public:
  // One step, and one level of recursion for as long as it lives.
  class Level {
   public:
    Level(Effort& effort, Span span) : effort_(effort) {
      effort.Spend(1, span);
      CheckLimit(effort.depth_ + 1, kMaxDepth, msg::kExpressionTooDeep, span);
      ++effort.depth_;
    }
    Level(const Level&) = delete;
    ~Level() { --effort_.depth_; }

   private:
    Effort& effort_;
  };

  void Spend(size_t steps, Span span) {
    CheckLimit(steps_ += steps, kMaxSteps, msg::kExpansionTooLarge, span);
  }
  // Each question from the command line is measured on its own.
  void Restart() { steps_ = 0; }

 private:
  size_t steps_ = 0;
  int depth_ = 0;
};

}  // namespace pile::sema
