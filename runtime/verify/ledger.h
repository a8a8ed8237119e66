#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "compiler/base/failure.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/moves.h"

namespace pile::verify {

// The positions under check, numbered from 0, and the rules that they are checked against.
class Ledger {
 public:
  // The table's node, its key's own allocation, and what the checks keep of a position.
  static constexpr size_t kBytesPerPosition = 160;

  Ledger(ir::Module& module, const ir::Game& game, exec::Context& context);
  ~Ledger();

  size_t size() const;
  size_t IdOf(exec::Batch positions, size_t row);
  solve::Columns PositionsOf(std::span<const size_t> ids) const;

  solve::Moves& moves() { return moves_; }
  ir::BagPool& bags() { return context_.bags(); }
  exec::Budget& budget() { return context_.budget(); }
  // Counts memory against the budget for as long as the ledger lives.
  void Charge(size_t bytes);

  // Says that what was claimed of this position is not so.
  Failure Refutation(size_t id, const Text& claim) const;

 private:
  struct Table;

  const ir::Game& game_;
  exec::Context& context_;
  solve::Moves moves_;
  std::unique_ptr<Table> table_;
  size_t charged_ = 0;
};

}  // namespace pile::verify
