#pragma once

#include <memory>

#include "runtime/query/method.h"

namespace pile::query {

// Answers the tasks of one module. Those with the same game share its solution where they can.
class Session {
 public:
  Session(ir::Module& module, exec::Context& context, const solve::Tuning& tuning);
  ~Session();

  // The exact answer, or a Failure. `details` is as in Inquiry.
  Answer Ask(const ir::Task& task, bool details = false);

  // Valid until the next call of either function.
  solve::Solution& SolutionFor(const ir::Game& game, const solve::Demand& demand);

 private:
  struct Solved;

  ir::Module& module_;
  exec::Context& context_;
  const solve::Tuning& tuning_;
  std::unique_ptr<Solved> last_;
};

}  // namespace pile::query
