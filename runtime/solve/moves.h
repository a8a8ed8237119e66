#pragma once

#include <functional>
#include <memory>

#include "compiler/ir/rules.h"
#include "runtime/exec/context.h"

namespace pile::solve {

// The rules of a game, ready to run on batches of positions. A fault becomes a Failure that names
// the position. Kernels are made on first use, and a visitor may call back in.
class Moves {
 public:
  Moves(ir::Module& module, const ir::Game& game, exec::Context& context);

  // By the rules that do not speak of `stuck`, so a stuck position gets kNone.
  void Endings(exec::Batch positions, ir::Ending* endings);
  // What the positions are worth if they are stuck.
  void StuckEndings(exec::Batch positions, ir::Ending* endings);

  // Streams the legal moves of the positions, none from a finished one, until `visit` returns
  // false; then it returns false too. Rows::branch is the index in Game::moves, and the values are
  // the slots after the move.
  bool Each(exec::Batch positions, const std::function<bool(const exec::Rows&)>& visit);

 private:
  using MakeEnding = ir::Expr (*)(ir::Module&, const ir::Game&);

  void Classify(std::unique_ptr<exec::Kernel>& kernel, MakeEnding make, exec::Batch positions,
                ir::Ending* endings);

  ir::Module& module_;
  const ir::Game& game_;
  exec::Context& context_;
  std::unique_ptr<exec::Kernel> endings_;
  std::unique_ptr<exec::Kernel> stuck_endings_;
  std::vector<std::unique_ptr<exec::Kernel>> generators_;  // one for each nested call of Each
  size_t nesting_ = 0;
};

}  // namespace pile::solve
