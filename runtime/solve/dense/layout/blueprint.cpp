#include "runtime/solve/dense/layout/blueprint.h"

#include <numeric>

#include "compiler/analysis/unroll.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"
#include "runtime/solve/columns.h"

namespace pile::solve::dense {
namespace {

using analysis::MoveMap;
using ir::Ending;
using ir::Expr;
using Shape = MoveMap::Shape;

// A lookup that does not repeat is tabulated for the whole row, which other rows must repay.
constexpr int64_t kMaxTabulated = 1 << 20;
constexpr double kMinRowsToTabulate = 8;
// Far enough from the ends of 64 bits that adding offsets and rises cannot overflow.
constexpr int64_t kFarthestSource = int64_t{1} << 60;

// Each residue of a move is analysed by itself, and thousands take longer than the table does.
constexpr size_t kMostMovesWithResidues = 512;

class Drafter {
 public:
  Drafter(const Problem& problem, const Terrain& terrain, Grid grid)
      : problem_(problem),
        module_(problem.module),
        terrain_(terrain),
        print_{.grid = std::move(grid)},
        axis_(module_, print_.grid.Coordinates()) {}

  Blueprint Draft(const BlueprintOptions& options) {
    const Expr live = Translate(terrain_.ends.at(Ending::kNone));
    const auto [when, first, last] = analysis::DescribeRows(axis_, live).hull;
    // An end rule may be all that keeps a move from dividing by zero.
    const Expr in_live_row = module_.And(when, module_.Binary(ir::Op::kLe, first, last));
    for (size_t i = 0; i < terrain_.moves.size(); ++i) {
      ir::Branch move = print_.grid.Translate(module_, terrain_.moves[i]);
      if (options.endings == Endings::kStored)
        move.clauses.insert(move.clauses.begin(), {.expr = in_live_row});
      AddMove(move, options.finds_rays, options.move_counts.empty() ? 1 : options.move_counts[i]);
    }
    // Lines and flat addresses cross every row.
    if (print_.Has(Shape::kRay) || print_.Has(Shape::kOpaque)) print_.grid.alike.clear();
    AddStuckFloors(live);
    if (options.endings == Endings::kStored) {
      StoreEndings(live);
    } else {
      ForeseeEndings(live);
    }
    return std::move(print_);
  }

 private:
  Expr Translate(Expr expr) { return print_.grid.Translate(module_, expr); }

  void Add(std::vector<Region>& regions, Score score, Expr where) {
    analysis::RowSet cells = analysis::DescribeRows(axis_, where);
    if (!module_.Is(cells.hull.when, 0)) regions.push_back({score, std::move(cells)});
  }

  std::optional<analysis::Wall> Wall() {
    if (!terrain_.total) return {};
    return analysis::Wall{Translate(terrain_.total->Heap(module_)), terrain_.total->heap};
  }

  void AddMove(const ir::Branch& move, bool finds_rays, double count) {
    const Tuning& tuning = problem_.tuning;
    const analysis::ShapeOptions shapes{.rays = finds_rays && tuning.Allows("rays"),
                                        .residues = !print_.grid.inner().is_ranked() &&
                                                    print_.moves.size() < kMostMovesWithResidues &&
                                                    tuning.Allows("residues"),
                                        .wall = Wall()};

    for (MoveMap& map : analysis::MapMove(axis_, move, shapes)) {
      RowMove& added = print_.moves.emplace_back(RowMove{std::move(map), {}, count});
      const bool stays = added.shape == Shape::kShift && module_.Is(added.target.back(), 0);
      if (print_.grid.inner().is_ranked() && !stays && added.shape != Shape::kOpaque) {
        added.shape = Shape::kLookup;
        added.along = added.branch.outputs.back();
        added.target.back() = module_.Const(0);
      }
      if (added.shape == Shape::kLookup) added.lookup = Tabulate(added.along);
      const bool refused =
          (added.shape == Shape::kLookup && !added.lookup) || !tuning.Allows("move-shapes");
      if (refused) added.shape = Shape::kOpaque;
    }
  }

  std::optional<Resampler> Tabulate(Expr along) {
    const Grid& grid = print_.grid;
    const Axis& inner = grid.inner();
    const analysis::Drift drift = axis_.DriftOf(along).value_or(analysis::Drift{});
    const bool repeats = drift.rise > 0 && !inner.is_ranked();
    const bool repays = inner.size() <= kMaxTabulated && grid.RowCount() >= kMinRowsToTabulate;
    if (!repeats && !repays) return {};
    Columns cells(grid.axes.size(), repeats ? drift.period : inner.size());
    for (size_t i = 0; i < cells.count(); ++i) {
      cells[grid.row_axes()][i] = inner.CoordinateAt(static_cast<int64_t>(i));
    }
    Columns sources(1, cells.count());
    try {
      problem_.context.Compile(module_, ir::Routine::Of(grid.row_axes() + 1, {along}))
          ->Map(cells.batch(), sources.outputs());
    } catch (const ir::Fault&) {
      return {};  // the guard may be what shields it
    }
    for (int64_t& source : sources[0]) {
      if (source < -kFarthestSource || source > kFarthestSource) return {};
      // A value between two ranks comes only from an illegal move, which the guard masks.
      if (inner.is_ranked()) source = source < 0 ? -1 : inner.FirstFrom(source);
    }
    return Resampler::Make(std::move(sources[0]), repeats ? drift.rise : 0);
  }

  void AddStuckFloors(Expr live) {
    Expr stuck = live;
    for (const RowMove& move : print_.moves) stuck = module_.And(stuck, module_.Not(move.possible));
    for (const auto& [ending, where] : terrain_.stuck_ends) {
      if (ending == Ending::kLost) continue;
      Add(print_.floors, Score::Of(ending), module_.And(stuck, Translate(where)));
    }
  }

  // A finished cell scores W0, the one score that no move can raise and that is worth nothing.
  void AddFinishedFloor(Expr live) { Add(print_.floors, Score::Won(0), module_.Not(live)); }

  void StoreEndings(Expr live) {
    print_.open = analysis::DescribeRows(axis_, module_.Const(1));
    AddFinishedFloor(live);
    for (const auto& [ending, where] : terrain_.ends) {
      if (ending == Ending::kNone || ending == Ending::kWon) continue;
      Add(print_.endings, Score::Of(ending), Translate(where));
    }
  }

  // Where some legal move leads to a position with that ending or, if not `wanted`, without it.
  Expr SomeMoveEnds(Ending ending, bool wanted = true) {
    const auto found = terrain_.ends.find(ending);
    const Expr ends = found == terrain_.ends.end() ? module_.Const(0) : found->second;
    Expr some = module_.Const(0);
    for (const ir::Branch& move : terrain_.moves) {
      const Expr after = ir::AtPosition(module_, wanted ? ends : module_.Not(ends), move.outputs);
      some = module_.Or(some, module_.And(ir::SomeWay(module_, move.clauses), after));
    }
    return Translate(some);
  }

  void ForeseeEndings(Expr live) {
    const Expr wins = SomeMoveEnds(Ending::kLost);
    print_.skips_won_in_one = !problem_.demand.grundy &&
                              !terrain_.stuck_ends.contains(Ending::kWon) &&
                              problem_.tuning.Allows("skip-w1");
    const Expr open = print_.skips_won_in_one ? module_.And(live, module_.Not(wins)) : live;
    print_.open = analysis::DescribeRows(axis_, open);
    if (!print_.open.is_span()) AddFinishedFloor(live);
    if (!print_.open.is_span() || !print_.skips_won_in_one) Add(print_.floors, Score::Won(1), wins);
    Add(print_.floors, Score(), SomeMoveEnds(Ending::kDrawn));
    // A move to a skipped cell reads 0, though it is worth L1, as any move is that avoids W0.
    Add(print_.floors, Score::Lost(1),
        print_.skips_won_in_one ? SomeMoveEnds(Ending::kWon, false)
                                : SomeMoveEnds(Ending::kWonInOne));
  }

  const Problem& problem_;
  ir::Module& module_;
  const Terrain& terrain_;
  Blueprint print_;
  analysis::AlongAxis axis_;
};

}  // namespace

bool Blueprint::Has(Shape shape) const {
  return std::ranges::count(moves, shape, &RowMove::shape) > 0;
}

void Blueprint::PlanLookups(int width) {
  for (RowMove& move : moves) {
    if (move.lookup) move.lookup->Plan(width);
  }
}

Blueprint MakeBlueprint(const Problem& problem, const Terrain& terrain, Grid grid,
                        const BlueprintOptions& options) {
  return Drafter(problem, terrain, std::move(grid)).Draft(options);
}

}  // namespace pile::solve::dense
