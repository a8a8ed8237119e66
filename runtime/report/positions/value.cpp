#include "runtime/report/positions/value.h"

namespace pile::report {

Value Value::Of(solve::Score score) {
  Value value = OfOutcome(score.outcome());
  if (!score.drawn()) value.level = score.level();
  return value;
}

Value Value::OfOutcome(int64_t outcome) {
  if (outcome == 0) return {Outcome::kDrawn};
  return {outcome > 0 ? Outcome::kWon : Outcome::kLost};
}

std::optional<Player> Value::Winner(Player mover) const {
  if (!won() && !lost()) return std::nullopt;
  return won() ? mover : Opponent(mover);
}

std::string Value::Code() const {
  if (!known()) return "?";
  if (drawn()) return "D";
  return (won() ? "W" : "L") + (level ? std::to_string(*level) : "");
}

std::string WinnerWord(Value value, Player mover) {
  if (value.drawn()) return "draw";
  return value.Winner(mover) == Player::kFirst ? "first" : "second";
}

}  // namespace pile::report
