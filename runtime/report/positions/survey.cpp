#include "runtime/report/positions/survey.h"

#include <algorithm>
#include <utility>

#include "runtime/report/positions/strategy.h"

namespace pile::report {
namespace {

// Among countless moves, no search finds the one that ends the game.
void SpotWinAtOnce(Referee& referee, Survey& survey) {
  for (Survey::Line& line : survey.lines) {
    if (line.value.exact() || !line.wins() || referee.EndingAt(line.to.slots) != ir::Ending::kLost)
      continue;
    line.value.level = 0;
    survey.value.level = 1;
  }
}

}  // namespace

bool Survey::lists_all_winning_moves() const {
  return !may_win_otherwise && std::ranges::count_if(lines, &Line::wins) == winning_moves;
}

Survey SurveyOf(Judge& judge, const Position& start, SurveyLimits limits) {
  Referee& referee = judge.referee();
  Survey survey{.start = referee.Describe(start),
                .value = judge.Decide(start),
                .finished = referee.EndingAt(start) != ir::Ending::kNone};

  // Only a won position has winning moves, so no other needs the outcome of every move.
  std::vector<Move> kept;
  std::vector<Value> outcomes;
  const auto sort_out = [&](const MoveBatch& batch) {
    const std::vector<Value> values = survey.value.won()
                                          ? judge.Appraise(batch.to, Judge::Need::kOutcome)
                                          : std::vector<Value>(batch.to.count);
    for (size_t row = 0; row < values.size(); ++row) {
      const bool early = std::cmp_less(survey.moves++, limits.moves);
      const bool early_win =
          values[row].lost() && std::cmp_less(survey.winning_moves++, limits.winning_moves);
      survey.undecided_moves += survey.value.won() && !values[row].known();
      if (!early && !early_win) continue;
      kept.push_back(batch.At(row));
      outcomes.push_back(values[row]);
    }
    // Once the list is full, a long search would only add to a count.
    return std::cmp_less_equal(survey.winning_moves, limits.winning_moves) ||
           std::cmp_less_equal(survey.moves, std::max(kLongFamily, limits.moves));
  };
  const Referee::Shortcut none_wins = [](int) { return std::vector<std::vector<int64_t>>(); };
  const Referee::Seen seen =
      referee.EachMove(start, sort_out, survey.value.won() ? judge.WinningMoves(start) : none_wins);
  survey.more_moves = seen != Referee::Seen::kAll;

  const std::vector<Option> options = WithValues(judge, std::move(kept), survey.value);
  for (size_t i = 0; i < options.size(); ++i) {
    const auto& [move, value] = options[i];
    if (survey.value.won() && !outcomes[i].known() && value.known()) {
      --survey.undecided_moves;
      survey.winning_moves += value.lost();
    }
    survey.lines.push_back({referee.NameOf(move, start), referee.Describe(move.to),
                            value.known() ? value : outcomes[i]});
  }
  survey.may_win_otherwise =
      survey.value.won() && (seen == Referee::Seen::kSome || survey.undecided_moves > 0);
  SpotWinAtOnce(referee, survey);
  return survey;
}

}  // namespace pile::report
