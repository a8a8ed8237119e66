#include "runtime/solve/spans/span_solution.h"

#include "compiler/base/failure.h"
#include "runtime/solve/general_solution.h"
#include "runtime/solve/moves.h"
#include "runtime/solve/spans/span_tables.h"

namespace pile::solve {
namespace {

using ir::Ending;

template <typename Table>
class SpanSolution : public Solution {
 public:
  SpanSolution(const Problem& problem, analysis::Box box, int direction)
      : box_(std::move(box)),
        origin_(direction > 0 ? box_[0].high : box_[0].low),
        cells_(box_[0].high - box_[0].low + 1),
        table_(problem.context.budget(), cells_),
        general_(problem) {}

  bool Fill(const Problem& problem, const analysis::Spans& spans) {
    SpanReader reader(problem.module, spans, problem.context, origin_);
    Moves rules(problem.module, problem.game, problem.context);
    Columns positions(box_.size());
    std::vector<Ending> endings(exec::kBatch);
    std::vector<Ending> if_stuck(exec::kBatch);
    for (int64_t first = 0; first < cells_; first += exec::kBatch) {
      const auto count = static_cast<size_t>(std::min<int64_t>(exec::kBatch, cells_ - first));
      if (!reader.Load(first, count)) return false;
      positions.Resize(count);
      positions[0] = reader.heaps();
      for (size_t slot = 1; slot < box_.size(); ++slot)
        positions[slot].assign(count, box_[slot].low);
      rules.Endings(positions.batch(), endings.data());
      rules.StuckEndings(positions.batch(), if_stuck.data());
      for (size_t row = 0; row < count; ++row) {
        const bool finished = endings[row] != Ending::kNone;
        table_.Set(first + static_cast<int64_t>(row),
                   finished ? Score::Of(endings[row]) : BestMove(reader, row, if_stuck[row]));
      }
      problem.context.budget().Tick(static_cast<double>(first) / static_cast<double>(cells_));
    }
    return true;
  }

  void Scores(exec::Batch positions, Score* scores) override {
    if (!Table::kHasLevels || !Holds(positions)) return general_.Get().Scores(positions, scores);
    for (size_t row = 0; row < positions.count; ++row) scores[row] = At(positions, row);
  }
  void Outcomes(exec::Batch positions, int64_t* outcomes) override {
    if (!Holds(positions)) return general_.Get().Outcomes(positions, outcomes);
    for (size_t row = 0; row < positions.count; ++row) outcomes[row] = At(positions, row).outcome();
  }
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override {
    if (Table::kHasLevels && Holds(positions)) {
      return Solution::DecidedWithin(depth, positions, decided);
    }
    general_.Get().DecidedWithin(depth, positions, decided);
  }
  void GrundyValues(exec::Batch positions, int64_t* values) override {
    general_.Get().GrundyValues(positions, values);
  }

 private:
  Score BestMove(const SpanReader& reader, size_t row, Ending if_stuck) const {
    Score best = Score::Lost(0);
    bool stuck = true;
    for (size_t span = 0; span < reader.spans(); ++span) {
      const SpanReader::Cells cells = reader.Reached(span, row);
      stuck = stuck && cells.begin == cells.end;
      best = std::max(best, table_.BestMoveInto(cells));
    }
    return stuck ? Score::Of(if_stuck) : best;
  }

  bool Holds(exec::Batch positions) const {
    for (size_t slot = 0; slot < box_.size(); ++slot) {
      const auto inside = [side = box_[slot]](int64_t value) { return side.Holds(value); };
      if (!std::ranges::all_of(std::span(positions.columns[slot], positions.count), inside)) {
        return false;
      }
    }
    return true;
  }

  Score At(exec::Batch positions, size_t row) const {
    return table_[std::abs(positions.columns[0][row] - origin_)];
  }

  analysis::Box box_;
  int64_t origin_;
  int64_t cells_;
  Table table_;
  GeneralSolution general_;
};

template <typename Table>
std::unique_ptr<Solution> SolveWith(const Problem& problem, const SpanPlan& plan) {
  try {
    for (const analysis::Spans& spans : plan.orders) {
      auto solution = std::make_unique<SpanSolution<Table>>(problem, plan.box, spans.direction);
      if (solution->Fill(problem, spans)) return solution;
    }
  } catch (const Failure& failure) {
    // An end rule has faulted, in a cell that play may never reach.
    if (failure.status() != ExitStatus::kBadInput) throw;
  }
  return nullptr;
}

}  // namespace

double SpanPlan::bytes() const {
  return box[0].count() * (needs_scores ? ScoreTable::kBytesPerCell : OutcomeTable::kBytesPerCell);
}

std::unique_ptr<Solution> SolveBySpans(const Problem& problem, const SpanPlan& plan) {
  return plan.needs_scores ? SolveWith<ScoreTable>(problem, plan)
                           : SolveWith<OutcomeTable>(problem, plan);
}

}  // namespace pile::solve
