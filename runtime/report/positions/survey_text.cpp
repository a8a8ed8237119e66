#include "runtime/report/positions/survey_text.h"

#include <algorithm>
#include <ostream>

#include "compiler/messages/positions.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/terminal.h"
#include "runtime/report/table.h"

namespace pile::report {
namespace {

// What the move is worth to Petya, who makes it.
Text Worth(Value after) {
  if (!after.known()) return msg::kMoveUndecided;
  if (after.drawn()) return msg::kMoveDraws;
  if (after.won()) return msg::kMoveLoses;
  return after.level ? Text(msg::kMoveWinsBy, ByMove(*after.level + 1)) : msg::kMoveWins;
}

Text MovesHeading(const Survey& survey) {
  if (survey.more_moves) return msg::kSurveyCountlessMoves;
  return {msg::kSurveyMoves, survey.moves};
}

std::vector<Text> Caveats(const Survey& survey) {
  std::vector<Text> caveats;
  if (!survey.lists_all_moves())
    caveats.emplace_back(msg::kSurveyNotAllListed, survey.lines.size());
  if (survey.undecided_moves > 0) {
    caveats.emplace_back(msg::kSurveyUndecidedMoves, survey.undecided_moves);
  } else if (survey.may_win_otherwise) {
    caveats.emplace_back(msg::kSurveyUnseenMoves);
  } else if (!survey.lists_all_winning_moves()) {
    caveats.emplace_back(msg::kSurveyWinningMoves, survey.winning_moves);
  } else if (!survey.lists_all_moves() && survey.value.won()) {
    caveats.emplace_back(msg::kSurveyAllWinningListed);
  }

  return caveats;
}

void WriteSurvey(std::ostream& out, const Survey& survey, const Style& style) {
  std::string start = style.Paint(Tone::kBold, style.Say(survey.start.text));
  if (!survey.params.empty()) start += ", " + style.Say(survey.params);
  out << start << ": " << style.Say(Verdict(survey.value, Player::kFirst, survey.finished));
  if (survey.value.level) out << " (" << PaintedLevel(survey.value, style) << ')';
  out << ".\n";
  if (!survey.value.exact()) WriteWrapped(out, style.Say(msg::kSurveyLevelUnknown), style);
  if (survey.finished) return;

  out << style.Say(MovesHeading(survey)) << '\n';
  std::vector<Survey::Line> lines = survey.lines;
  if (!survey.lists_all_moves()) std::ranges::stable_partition(lines, &Survey::Line::wins);
  Table table;
  for (const Survey::Line& line : lines) {
    table.push_back(
        {style.Say(line.move), "→ " + style.Say(line.to.text), PaintedLevel(line.value, style),
         style.Paint(line.wins() ? Tone::kBold : Tone::kDim, style.Say(Worth(line.value)))});
  }
  WriteAligned(out, table, "  ");
  for (const Text& caveat : Caveats(survey)) out << style.Say(caveat) << '\n';
}

}  // namespace

void WriteSurveys(std::ostream& out, std::span<const Survey> surveys, const Style& style) {
  for (const Survey& survey : surveys) {
    WriteSurvey(out, survey, style);
    out << '\n';
  }
  if (!surveys.empty()) WriteLegend(out, style);
}

void WriteSurveyRows(std::ostream& out, std::span<const Survey> surveys) {
  for (const Survey& survey : surveys) {
    const Value value = survey.value;
    out << WinnerWord(value, Player::kFirst);
    if (!value.drawn()) out << ' ' << (value.level ? std::to_string(*value.level) : "?");
    out << '\n';
  }
}

}  // namespace pile::report
