#include "runtime/report/positions/phrases.h"

#include <algorithm>

#include "compiler/messages/positions.h"

namespace pile::report {

Text Name(Player player) { return player == Player::kFirst ? msg::kPetya : msg::kVanya; }

Text NameOfOwner(Player player) { return player == Player::kFirst ? msg::kOfPetya : msg::kOfVanya; }

Text LevelName(Value value) {
  if (!value.known()) return "?";
  if (value.drawn()) return msg::kDrawnLevelName;
  return {value.won() ? msg::kWonLevelName : msg::kLostLevelName,
          value.level ? Text(*value.level) : Text()};
}

Text OnMove(int64_t number) {
  constexpr const Message* kFirstFew[] = {&msg::kOnFirstMove, &msg::kOnSecondMove,
                                          &msg::kOnThirdMove};
  if (number <= std::ssize(kFirstFew)) return *kFirstFew[number - 1];
  return {msg::kOnLaterMove, number};
}

Text ByMove(int64_t level) {
  constexpr const Message* kFirstFew[] = {&msg::kOnFirstMove, &msg::kBySecondMove,
                                          &msg::kByThirdMove};
  if (level <= std::ssize(kFirstFew)) return *kFirstFew[level - 1];
  return {msg::kByLaterMove, level};
}

Text Verdict(Value value, Player mover, bool finished) {
  if (!value.known()) return msg::kVerdictUnknown;
  if (value.drawn()) return finished ? msg::kVerdictOverDrawn : msg::kVerdictDraw;
  const Text winner = Name(*value.Winner(mover));
  if (finished) return {msg::kVerdictOver, winner};
  if (!value.level) return {msg::kVerdictWins, winner};
  if (*value.level == 0) return {msg::kVerdictWinsWithoutMove, winner};
  return {msg::kVerdictWinsBy, winner, ByMove(*value.level)};
}

Text Step(const Text& move, const std::string& position) {
  return Text::Join({move, position}, " → ");
}

Text LevelLegend() { return msg::kLevelLegend; }

Text Sentences(std::vector<Text> sentences) {
  std::erase_if(sentences, [](const Text& sentence) { return sentence.empty(); });
  return Text::Join(std::move(sentences), " ");
}

}  // namespace pile::report
