#include "runtime/solve/dense/sweep/fill_table.h"

#include <deque>

#include "runtime/solve/dense/sweep/sweeper.h"
#include "runtime/solve/forecast.h"

namespace pile::solve::dense {
namespace {

using Shape = analysis::MoveMap::Shape;

// A tile's options, presets and stored cells fit the first-level cache together.
constexpr int64_t kTileBits = 32'768;
// A kernel writes four bytes for each cell and move.
constexpr int64_t kOpaqueTileCells = 2048;
// A single row with a loop of moves: long tiles leave few moves that do not reach past them.
constexpr int64_t kShiftSetTileBits = 131'072;
// A slab is handed from core to core, which must be a small part of its cost.
constexpr double kMinSlabSeconds = 2e-6;
constexpr double kMinSharedSeconds = 5e-3;

int64_t TileCells(const Blueprint& print, int width, int workers, const Tuning& tuning) {
  // Lets a small test cross the edges of tiles.
  if (!tuning.Allows("long-tiles")) return 2 * kWord;
  if (print.Has(Shape::kOpaque)) return std::min(kOpaqueTileCells, kTileBits / width);
  const bool has_loops =
      std::ranges::any_of(print.moves, [](const RowMove& move) { return !move.loops.empty(); });
  if (has_loops && print.grid.rows() == 1 && width == 1) return kShiftSetTileBits;
  // With a row for a slab, workers overlap only if each row has several tiles.
  const bool shares_rows = workers > 1 && print.grid.outer_axes() == 1;
  return kTileBits / (shares_rows && width == 1 ? 4 : width);
}

int Workers(const Problem& problem, const Blueprint& print, double seconds) {
  const Grid& grid = print.grid;
  if (grid.outer_axes() == 0 || print.Has(Shape::kRay)) return 1;
  const bool repays = seconds > kMinSharedSeconds &&
                      seconds / static_cast<double>(grid.axes[0].size()) > kMinSlabSeconds;
  return repays || problem.tuning.under_test() ? problem.context.threads() : 1;
}

void RecordShapes(const Blueprint& print, const Table& table, int workers, const Tuning& tuning) {
  const auto record = [&](bool used, const char* technique) {
    if (used) tuning.Record(technique);
  };

  record(print.skips_won_in_one, "skip-w1");
  record(print.grid.is_ranked(), "ranking");
  record(print.grid.total.has_value(), "total-axis");
  record(print.grid.planes() > 1, "planes");
  record(!print.grid.alike.empty(), "symmetric-rows");
  record(print.Has(Shape::kLookup), "lookups");
  record(print.Has(Shape::kRay), "rays");
  record(print.Has(Shape::kOpaque), table.flat() != nullptr ? "gathers" : "expansion");
  record(workers > 1, "sweep-threads");
}

// If the workers give up sharing, returns the slab from which one must go on alone.
std::optional<int64_t> SweepSlabs(const Problem& problem, const Blueprint& print, Table& table,
                                  const Table* won, int workers, int64_t first_slab) {
  const int64_t tile_cells = TileCells(print, table.cells().width, workers, problem.tuning);
  Frontier frontier(print.grid, workers, problem.tuning.Allows("patient-threads"));
  std::deque<Sweeper> sweepers;
  for (int worker = 0; worker < workers; ++worker) {
    sweepers.emplace_back(problem, print, table, won, frontier,
                          Sweeper::Share{worker, workers, tile_cells, first_slab});
  }
  problem.context.InParallel(workers, [&](int worker) {
    try {
      sweepers[worker].SweepAll();
    } catch (const Frontier::Abandoned&) {
      return;  // a worker that has failed throws the reason
    } catch (...) {
      frontier.Abandon();
      throw;
    }
  });
  for (const Sweeper& sweeper : sweepers) sweeper.Record(problem.tuning);
  if (!frontier.abandoned()) return {};
  problem.tuning.Record("sweep-alone");
  return frontier.FirstUnsolvedSlab();
}

}  // namespace

Table SweepOnce(const Problem& problem, const Blueprint& print, int width, const Estimate& estimate,
                const Table* won) {
  exec::Budget& budget = problem.context.budget();
  RequireMemory(budget, estimate.bytes);

  const int workers = Workers(problem, print, estimate.seconds);
  Table table(budget, Cells::OfWidth(width), print.grid.rows(), workers);
  if (OpaqueMoves::WantFlatTable(print)) table.MakeFlat(print.grid.inner().size());
  if (const auto stopped_at = SweepSlabs(problem, print, table, won, workers, 0)) {
    SweepSlabs(problem, print, table, won, 1, *stopped_at);
  }
  RecordShapes(print, table, workers, problem.tuning);
  return table;
}

std::optional<SolvedTable> FillTable(const Problem& problem, const Blueprint& print, int width) {
  const auto is_drawn = [](const Region& region) { return region.score.drawn(); };
  const Estimate estimate = EstimateSweep(problem, print, width);
  try {
    return SolvedTable{.grid = print.grid,
                       .worths = SweepOnce(problem, print, width, estimate, nullptr),
                       .score_of_zero = Score::Won(print.skips_won_in_one ? 1 : 0),
                       .has_draws = std::ranges::any_of(print.floors, is_drawn) ||
                                    std::ranges::any_of(print.endings, is_drawn)};
  } catch (const OutOfOrder&) {
    return {};
  }
}

}  // namespace pile::solve::dense
