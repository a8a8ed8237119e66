#pragma once

#include "runtime/query/method.h"
#include "runtime/query/solution_cache.h"

namespace pile::query {

class StartRows;

// How long `min` and its kin search an open range that holds no value so far. That is some
// hundreds of millions of starts, and about as long as anyone waits before suspecting a slip.
inline constexpr double kSearchSeconds = 10;

// Answers the tasks of one module. Those with the same game share its solution where they can.
class Session {
 public:
  Session(ir::Module& module, exec::Context& context, const solve::Tuning& tuning,
          double search_seconds = kSearchSeconds, Verification* verification = nullptr);

  // The exact answer, or a Failure. `details` is as in Inquiry.
  Answer Ask(const ir::Task& task, bool details = false);

 private:
  Answer Find(const ir::Task& task, bool details);
  Answer FindVerified(const Inquiry& inquiry, StartRows& rows);

  ir::Module& module_;
  exec::Context& context_;
  const solve::Tuning& tuning_;
  double search_seconds_;
  Verification* verification_;
  SolutionCache cache_;
};

}  // namespace pile::query
