#include "runtime/report/positions/explain/claim.h"

#include <charconv>

#include "compiler/messages/explain.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/typed_move.h"

namespace pile::report {

Value ParseClaim(std::string_view text) {
  const std::string word = Squeezed(text);
  if (word == "won" || word == "first") return {Value::Outcome::kWon};
  if (word == "lost" || word == "second") return {Value::Outcome::kLost};
  if (word == "drawn" || word == "draw") return {Value::Outcome::kDrawn};
  if (word.starts_with('w') || word.starts_with('l')) {
    int64_t level = -1;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data() + 1, end, level).ptr == end && level >= 0 &&
        level <= solve::Score::kMaxLevel) {
      return {word[0] == 'w' ? Value::Outcome::kWon : Value::Outcome::kLost, level};
    }
  }
  throw Failure::BadInput(
      {.cause = {msg::kBadClaim, text}, .notes = {msg::kClaimLetters}, .example = "--claim W2"});
}

bool CheckClaim(Narrator& narrator, const Position& start, Value claim) {
  Judge& judge = narrator.judge();
  Document& document = narrator.document();
  Value value = claim.level ? judge.Within(claim.depth(), start) : judge.Decide(start);
  const bool right_side = value.outcome == claim.outcome;
  const bool holds = right_side && (!claim.level || value.level == claim.level);
  document.Heading(
      {holds ? msg::kClaimHolds : msg::kClaimFails, judge.referee().Describe(start).text,
       claim.level ? LevelName(claim) : Verdict(claim, Player::kFirst)},
      1);
  if (right_side || !claim.level) {
    if (!holds && right_side) document.Paragraph(msg::kClaimTooSlow);
    narrator.Strategy(start, value);
    return holds;
  }
  narrator.WhyNotWithin(start, claim.depth());
  if (!value.known()) value = judge.Appraise(start);
  if (value.known()) document.Paragraph(narrator.Statement(start, value));
  return false;
}

}  // namespace pile::report
