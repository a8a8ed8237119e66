#include "runtime/solve/dense/sweep/grundy_layers.h"

#include <atomic>

#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/rows/row_reader.h"
#include "runtime/solve/dense/rows/row_walk.h"
#include "runtime/solve/dense/sweep/fill_table.h"
#include "runtime/solve/dense/sweep/group.h"

namespace pile::solve::dense {
namespace {

constexpr double kSecondsToBeginASweep = 1e-4;
constexpr double kSecondsPerByteWritten = 1e-10;
// Fewer are written before a thread has woken.
constexpr int64_t kMinSharedCells = 1 << 20;

// No value is greater than the number of moves, and over a table most stay well below it.
double LikelyLayers(const Blueprint& print) {
  double layers = 2;
  for (const RowMove& move : print.moves) layers += move.count;
  return layers;
}

// The values found so far, and which cells have one.
class Layers {
 public:
  Layers(const Problem& problem, const Blueprint& print, int width)
      : context_(problem.context),
        rows_(print.grid.rows()),
        values_(context_.budget(), Cells::OfWidth(width), rows_, 1),
        valued_(context_.budget(), bits_.cells, rows_, 1) {
    RowReader reader(problem, print, bits_.cells);
    Columns rows(print.grid.axes.size());
    for (RowWalk walk(print.grid); walk.Next(rows); context_.budget().Tick()) {
      for (size_t row = 0, count = reader.Load(rows); row < count; ++row) {
        const Run open = reader.Open(row);
        if (open.empty()) continue;
        values_.Make(reader.Number(row), open.WholeWords(), 0);
        valued_.Make(reader.Number(row), open.WholeWords(), 0);
        open_cells_ += open.size();
      }
    }
  }

  // Gives the next value to the cells that are set in `lost`. False if that leaves none.
  bool Add(const Table& lost) {
    const Cells& cells = values_.cells();
    if (next_value_ >= cells.draw()) throw LevelOverflow();
    const Score score = next_value_ == 0 ? Score::Lost(0) : Score::Won(next_value_);
    const uint32_t worth = cells.Step(cells.Encode(score));
    const int workers = open_cells_ < kMinSharedCells ? 1 : context_.threads();
    const int64_t before = valued_cells_;
    context_.InParallel(workers, [&](int worker) {
      valued_cells_ += Write(lost, worth, rows_ * worker / workers, rows_ * (worker + 1) / workers);
    });
    // Closed cells inside a row's hull never get a value, and then an empty layer is the sign of
    // the end. But not the first: all the positions of value 0 may be finished, and not stored.
    const bool is_past_last = next_value_ > 0 && valued_cells_ == before;
    ++next_value_;
    context_.budget().Tick(static_cast<double>(valued_cells_) / static_cast<double>(open_cells_));
    return !is_past_last && valued_cells_ < open_cells_;
  }

  const Table& valued() const { return valued_; }
  Table TakeValues() { return std::move(values_); }

 private:
  int64_t Write(const Table& lost, uint32_t worth, int64_t first_row, int64_t end_row) {
    int64_t count = 0;
    for (int64_t row = first_row; row < end_row; ++row) {
      const Run run = lost[row].cells.Meet(valued_[row].cells);
      if (run.empty()) continue;
      values_.cells().fill(values_[row].data, run, worth, lost[row].data);
      bits_.cells.pull(valued_[row].data, run, lost[row].data, 0, nullptr);
      count += bits_.count(lost[row].data, run);
    }
    return count;
  }

  exec::Context& context_;
  const BitLoops bits_ = BitLoops::ForHost();
  int64_t rows_;
  Table values_;
  Table valued_;
  int64_t next_value_ = 0;
  int64_t open_cells_ = 0;
  std::atomic<int64_t> valued_cells_ = 0;
};

}  // namespace

std::optional<SolvedTable> FillGrundyTable(const Problem& problem, const Blueprint& print,
                                           int width) {
  Blueprint rules = print;
  rules.PlanLookups(1);
  const Estimate estimate = EstimateSweep(problem, rules, 1);
  Layers layers(problem, rules, width);
  try {
    bool any_left = layers.Add(SweepOnce(problem, rules, 1, estimate, nullptr));
    // Finished positions have the value 0, so from here on a move to one is worth nothing.
    rules.endings.clear();
    std::erase_if(rules.floors, [](const Region& floor) { return floor.score != Score::Won(0); });
    while (any_left)
      any_left = layers.Add(SweepOnce(problem, rules, 1, estimate, &layers.valued()));
  } catch (const OutOfOrder&) {
    return {};
  }
  problem.tuning.Record("grundy-layers");
  return SolvedTable{.grid = print.grid,
                     .worths = layers.TakeValues(),
                     .score_of_zero = Score::Won(0),
                     .levels_are_grundy_values = true};
}

int GrundyWidth(const Blueprint& print) {
  return LikelyLayers(print) < Cells::OfWidth(8).draw() ? 8 : 16;
}

Estimate EstimateGrundyTable(const Problem& problem, const Blueprint& print) {
  const Estimate layer = EstimateSweep(problem, print, 1);
  const double values = EstimateSweep(problem, print, GrundyWidth(print)).bytes;
  const double each = kSecondsToBeginASweep + layer.seconds +
                      layer.bytes * GrundyWidth(print) * kSecondsPerByteWritten;
  return {.bytes = values + values / GrundyWidth(print) + layer.bytes,
          .seconds = each * LikelyLayers(print)};
}

}  // namespace pile::solve::dense
