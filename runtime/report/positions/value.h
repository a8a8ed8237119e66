#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/solve/score.h"

namespace pile::report {

enum class Player { kFirst, kSecond };

constexpr Player Opponent(Player player) {
  return player == Player::kFirst ? Player::kSecond : Player::kFirst;
}

// What is known of a position, for the player to move. Whatever it holds is proved.
struct Value {
  enum class Outcome { kUnknown, kWon, kLost, kDrawn };

  Outcome outcome = Outcome::kUnknown;
  std::optional<int64_t> level;

  static Value Of(solve::Score score);
  // From an answer of Solution::Outcomes.
  static Value OfOutcome(int64_t outcome);

  bool known() const { return outcome != Outcome::kUnknown; }
  bool won() const { return outcome == Outcome::kWon; }
  bool lost() const { return outcome == Outcome::kLost; }
  bool drawn() const { return outcome == Outcome::kDrawn; }
  // Nothing is left to find out.
  bool exact() const { return drawn() || level.has_value(); }
  // As in Score. Needs the level.
  int64_t depth() const { return 2 * *level + (lost() ? 1 : 0); }
  // Nobody, if the position is drawn or not known.
  std::optional<Player> Winner(Player mover) const;
  // For programs, in any language: `W2`, `L1`, `W` without a level, `D` or `?`.
  std::string Code() const;

  bool operator==(const Value&) const = default;
};

// `first`, `second` or `draw`, as in an answer's row. The value is known.
std::string WinnerWord(Value value, Player mover);

}  // namespace pile::report
