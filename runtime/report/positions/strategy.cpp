#include "runtime/report/positions/strategy.h"

#include <algorithm>

namespace pile::report {
namespace {

struct Search {
  std::function<std::vector<Value>(exec::Batch)> values;
  std::function<bool(Value)> suits;
  std::optional<int> preferred_family;
  Referee::Shortcut shortcut;
};

std::optional<Option> Find(Judge& judge, const Position& position, const Search& search) {
  std::optional<Option> found;
  judge.referee().EachMove(
      position,
      [&](const MoveBatch& batch) {
        if (found && batch.family != search.preferred_family) return true;
        const std::vector<Value> values = search.values(batch.to);
        const auto suitable = std::ranges::find_if(values, search.suits);
        if (suitable == values.end()) return true;
        found = {batch.At(suitable - values.begin()), *suitable};
        return batch.family < search.preferred_family;
      },
      search.shortcut);
  return found;
}

}  // namespace

std::optional<Option> BestOption(Judge& judge, const Position& position, Value value,
                                 std::optional<int> preferred_family) {
  Search search{.preferred_family = preferred_family};
  if (value.won()) search.shortcut = judge.WinningMoves(position);
  if (value.level) {
    // Only this deep: what the other moves lead to may be beyond any solver.
    const int64_t depth = value.depth() - 1;
    search.values = [&judge, depth](exec::Batch to) { return judge.Within(depth, to); };
    search.suits = [depth](Value after) { return after.level && after.depth() == depth; };
  } else {
    search.values = [&](exec::Batch to) { return judge.Appraise(to, Judge::Need::kOutcome); };
    search.suits = [value](Value after) {
      return value.lost() || after.lost() || (!value.won() && after.outcome == value.outcome);
    };
  }
  return Find(judge, position, search);
}

std::optional<Option> OptionThatHoldsOut(Judge& judge, const Position& position, int64_t level) {
  return Find(judge, position,
              {[&](exec::Batch to) { return judge.Within(2 * level, to); },
               [](Value after) { return !after.won(); }});
}

std::vector<Option> WithValues(Judge& judge, std::vector<Move> moves, Value value) {
  solve::Columns reached = ColumnsOf(moves, judge.referee().game().width());
  const std::vector<Value> values = value.lost() && value.level
                                        ? judge.Within(value.depth() - 1, reached.batch())
                                        : judge.Appraise(reached.batch());
  std::vector<Option> options;
  for (size_t i = 0; i < moves.size(); ++i) {
    const bool implied = value.lost() && !values[i].known();
    options.push_back({std::move(moves[i]), implied ? Value{Value::Outcome::kWon} : values[i]});
  }
  return options;
}

}  // namespace pile::report
