#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

TableSolution::TableSolution(const Problem& problem, SolvedTable table)
    : starts_(problem.demand.starts),
      table_(std::move(table)),
      moves_(problem.module, problem.game, problem.context),
      general_(problem) {}

const SolvedTable* TableSolution::TableFor(const Demand& demand) const {
  const bool serves = std::ranges::equal(demand.starts, starts_, &analysis::Interval::Within) &&
                      (table_.has_scores() || !demand.needs_scores()) &&
                      (table_.levels_are_grundy_values || !demand.grundy);
  return serves ? &table_ : nullptr;
}

void TableSolution::Scores(exec::Batch positions, Score* scores) {
  if (!table_.has_scores() || !LookUp(positions, scores)) {
    general_.Get().Scores(positions, scores);
  }
}

void TableSolution::Outcomes(exec::Batch positions, int64_t* outcomes) {
  std::vector<Score> scores(positions.count);
  if (!LookUp(positions, scores.data())) return general_.Get().Outcomes(positions, outcomes);
  std::ranges::transform(scores, outcomes, &Score::outcome);
}

void TableSolution::DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) {
  std::vector<Score> scores(positions.count);
  if (!table_.has_scores() || !LookUp(positions, scores.data())) {
    return general_.Get().DecidedWithin(depth, positions, decided);
  }
  std::ranges::transform(scores, decided, [&](Score score) { return score.DecidedWithin(depth); });
}

void TableSolution::GrundyValues(exec::Batch positions, int64_t* values) {
  std::vector<Score> scores(positions.count);
  if (!table_.levels_are_grundy_values || !LookUp(positions, scores.data())) {
    return general_.Get().GrundyValues(positions, values);
  }
  std::ranges::transform(scores, values, &Score::level);
}

bool TableSolution::LookUp(exec::Batch positions, Score* scores) {
  std::vector<ir::Ending> endings(positions.count);
  std::vector<int64_t> rows(positions.count);
  std::vector<int64_t> cells(positions.count);
  moves_.Endings(positions, endings.data());
  table_.grid.Locate(positions, rows.data(), cells.data());
  for (size_t i = 0; i < positions.count; ++i) {
    const bool finished = endings[i] != ir::Ending::kNone;
    if (finished ? endings[i] == ir::Ending::kUnknown : rows[i] < 0) return false;
    scores[i] = finished ? Score::Of(endings[i]) : At(rows[i], cells[i]);
  }
  return true;
}

Score TableSolution::At(int64_t row, int64_t cell) const {
  const uint32_t worth = table_.worths.At(row, cell);
  if (worth == 0)
    return table_.draws && table_.draws->At(row, cell) != 0 ? Score() : table_.score_of_zero;
  return table_.worths.cells().are_bits() ? Score::Lost(0) : table_.worths.cells().ScoreOf(worth);
}

}  // namespace pile::solve::dense
