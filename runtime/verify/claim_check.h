#pragma once

#include <array>
#include <deque>
#include <exception>
#include <optional>

#include "runtime/solve/solution.h"
#include "runtime/verify/ledger.h"

namespace pile::verify {

// That a position is, or is not, decided within a depth, as Solution::DecidedWithin means it. Any
// score is one or two of these. A claim rests on the same claim one depth lower about every option
// or about one, so a chain of true claims must reach an ending. A chain of false ones at kAnyDepth
// may go round for ever, which is what makes a draw.
struct Claim {
  // Even; one more stands for a loss at any depth.
  static constexpr int64_t kAnyDepth = int64_t{1} << 60;

  size_t id = 0;
  int64_t depth = 0;
  bool holds = false;
};

class ClaimCheck {
 public:
  ClaimCheck(Ledger& ledger, solve::Solution& solution) : ledger_(ledger), solution_(solution) {}

  void Add(Claim claim);
  void AddScore(size_t id, solve::Score score);
  // 1 won, -1 lost, 0 drawn.
  void AddOutcome(size_t id, int64_t outcome);
  // Checks what has been added and all that it rests on.
  void Finish();

 private:
  // The strongest claims taken up about one position, for a win and for a loss.
  struct Taken {
    std::array<int64_t, 2> holds_at{INT64_MAX, INT64_MAX};
    std::array<int64_t, 2> fails_at{-1, -1};
    bool scored = false;
  };
  // How far the search of one claim's options has got.
  struct Progress {
    bool has_move = false;
    bool has_witness = false;
    bool has_undecided_option = false;
  };

  bool Implied(Claim claim);
  void Take(Claim claim);
  void TakeExactScores();
  int64_t SomeDepth(Claim claim);
  std::vector<std::optional<int64_t>> AskWithin(int64_t depth, solve::Columns& positions);
  void Check(std::span<const Claim> claims);
  // Returns the claims whose options it has not come to the end of.
  std::vector<Claim> CheckOptions(std::span<const Claim> claims);
  void FindWitnesses(std::span<const Claim> claims, const exec::Rows& options,
                     std::vector<Progress>& progress);
  void CheckEnding(Claim claim, ir::Ending ending) const;
  solve::Columns PositionsOf(std::span<const Claim> claims) const;
  Failure Refutation(Claim claim) const;

  Ledger& ledger_;
  solve::Solution& solution_;
  std::vector<Taken> taken_;
  std::vector<Claim> deep_;  // not yet taken up
  std::deque<Claim> unchecked_;
  // Why the solution last left a position undecided. A claim that needs one is not refuted.
  std::exception_ptr obstacle_;
};

}  // namespace pile::verify
