#pragma once

#include <optional>

#include "compiler/analysis/move_map.h"
#include "runtime/solve/dense/cells/resampler.h"
#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/dense/layout/terrain.h"

namespace pile::solve::dense {

struct Region {
  Score score;
  analysis::RowSet cells;
};

struct RowMove : analysis::MoveMap {
  std::optional<Resampler> lookup;  // for Shape::kLookup
  double count = 1;                 // about how many moves it gives from a position
};

// How a move into a finished position gets its worth.
enum class Endings {
  // From a condition on the position before the move. Only unfinished positions are stored.
  kForeseen,
  // From the table, which then covers the finished positions too. Loops need this.
  kStored,
};

// The rules of a game, restated row by row over a grid.
struct Blueprint {
  Grid grid;
  analysis::RowSet open;        // a row is stored and solved over the hull of this
  std::vector<Region> floors;   // cells that score at least this, whatever the table holds
  std::vector<Region> endings;  // stored finished cells
  std::vector<RowMove> moves;
  // Whether positions won in one move may be left out; then a stored 0 means W1, and not W0.
  bool skips_won_in_one = false;

  bool Has(analysis::MoveMap::Shape shape) const;
  // Prepares the lookups for cells of that width.
  void PlanLookups(int width);
};

struct BlueprintOptions {
  Endings endings = Endings::kStored;
  bool finds_rays = false;
  std::vector<double> move_counts;  // as in Sample, or empty
};

// `grid` covers Terrain::reachable for stored endings, and Terrain::unfinished otherwise.
Blueprint MakeBlueprint(const Problem& problem, const Terrain& terrain, Grid grid,
                        const BlueprintOptions& options);

}  // namespace pile::solve::dense
