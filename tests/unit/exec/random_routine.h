#pragma once

#include <random>
#include <vector>

#include "compiler/ir/routine.h"

namespace pile::exec {

// Makes routines out of every operation but the questions. Operands are often shared, loops are
// short, and faults are rare enough that most rows get through.
class RandomRoutines {
 public:
  static constexpr int kInputs = 3;

  RandomRoutines(ir::Module& module, uint64_t seed) : module_(module), random_(seed) {}

  ir::Routine Mapping(bool with_lists);
  ir::Routine Expansion();
  int64_t Between(int64_t low, int64_t high);
  // Near a power of two at which some lane or trick runs out.
  int64_t Extreme();

 private:
  bool OneIn(int count) { return Between(1, count) == 1; }
  template <typename T>
  T Pick(const std::vector<T>& choices) {
    return choices[Between(0, std::ssize(choices) - 1)];
  }
  ir::Expr Make(ir::Op op, std::vector<ir::Expr> operands, int64_t immediate = 0);

  ir::Expr Leaf();
  ir::Expr Integer(int depth);
  ir::Expr Arithmetic(int depth);
  ir::Expr FromList(int depth);
  ir::Expr Small(int depth, int bound);
  ir::Expr Condition(int depth);
  ir::Expr List(int depth);
  ir::Expr Literal(int depth);
  ir::Expr Lists(int depth);
  ir::Expr Loop(int depth, bool of_lists);

  ir::Module& module_;
  std::mt19937_64 random_;
  bool with_lists_ = true;
  uint32_t places_ = 0;
  std::vector<ir::Var> vars_;
  std::vector<ir::Expr> made_;  // integers that are in scope, to be used again
};

}  // namespace pile::exec
