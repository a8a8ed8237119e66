#pragma once

#include <functional>
#include <vector>

#include "runtime/exec/kernel.h"
#include "runtime/query/method.h"
#include "runtime/solve/moves.h"

namespace pile::query {

// Answers the questions of a task from a solution, which it asks for only when one is reached.
class TaskOracle : public exec::Oracle {
 public:
  TaskOracle(const Inquiry& inquiry, std::function<solve::Solution&()> solution);

  void Answer(ir::Op question, exec::Batch operands, int64_t* answers) override;
  void EachMove(exec::Batch positions,
                const std::function<void(const exec::Rows&)>& visit) override;

 private:
  void Levels(exec::Batch positions, int64_t* levels);
  void RefuseFenced(exec::Batch positions);
  void Within(ir::Op question, exec::Batch operands, int64_t* answers);

  const ir::Game& game_;
  exec::Context& context_;
  std::function<solve::Solution&()> solution_;
  solve::Moves moves_;
  bool tells_positions_apart_;  // whether the task reads the last column that EachMove gives
  std::vector<solve::Score> scores_;
};

}  // namespace pile::query
