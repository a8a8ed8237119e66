#include "runtime/solve/dense/layout/order.h"

#include <random>

#include "compiler/analysis/ranges.h"
#include "compiler/analysis/unroll.h"
#include "runtime/solve/columns.h"

namespace pile::solve::dense {
namespace {

constexpr size_t kSampledPositions = 512;
// A loop can give millions of moves, so fewer positions play it, each for one batch of moves.
constexpr size_t kPositionsForLoops = 20;
// The first are spread evenly, and tell how long loops are on average.
constexpr size_t kEvenPositions = 10;
// The planes of a group are settled together, at a cost that grows with their number.
constexpr int64_t kMaxPlanes = 128;

// Spread over many scales from both ends of each side, where guards and end rules tend to bite.
Columns SomePositions(const Terrain& terrain) {
  std::mt19937_64 random;  // the default seed, so that plans repeat
  Columns positions(terrain.unfinished.size(), kSampledPositions);
  for (int slot = 0; slot < std::ssize(terrain.unfinished); ++slot) {
    const analysis::Interval side = terrain.unfinished[slot];
    const auto ranked = terrain.ranked.find(slot);
    const bool is_ranked = ranked != terrain.ranked.end();
    const uint64_t size = is_ranked ? ranked->second.size() : side.high - side.low + 1;
    for (size_t i = 0; i < kSampledPositions; ++i) {
      uint64_t index = random() % size;
      if (i >= kEvenPositions) {
        index = random() % 4 == 0 ? index % 2 : index >> (random() % 8);
        if (random() % 2 == 0) index = size - 1 - index;
      }
      positions[slot][i] =
          is_ranked ? ranked->second[index] : side.low + static_cast<int64_t>(index);
    }
  }
  return positions;
}

// A corner of the box can be so far past the end that the end rules overflow there.
void MoveFaultsToOrigin(const ir::Module& module, const Terrain& terrain, Columns& positions) {
  const ir::Expr live = terrain.ends.at(ir::Ending::kNone);
  if (!analysis::Ranges(module, terrain.unfinished).CanFault(live)) return;
  analysis::Box point(positions.width());
  for (size_t i = 0; i < positions.count(); ++i) {
    for (size_t slot = 0; slot < point.size(); ++slot)
      point[slot] = analysis::Interval::Of(positions[slot][i]);
    if (!analysis::Ranges(module, point).CanFault(live)) continue;
    for (size_t slot = 0; slot < point.size(); ++slot)
      positions[slot][i] = terrain.unfinished[slot].low;
  }
}

void AddHeadings(const Terrain& terrain, exec::Batch from, const exec::Rows& moves,
                 std::set<Heading>& headings) {
  Heading heading(from.columns.size());
  for (size_t i = 0; i < moves.values.count; ++i) {
    bool inside = true;
    for (size_t slot = 0; slot < heading.size(); ++slot) {
      const int64_t before = from.columns[slot][moves.sources[i]];
      const int64_t after = moves.values.columns[slot][i];
      heading[slot] = static_cast<int>(after > before) - static_cast<int>(after < before);
      inside = inside && terrain.unfinished[slot].Holds(after);
    }
    if (inside && !headings.contains(heading)) headings.insert(heading);
  }
}

double LoopLength(const ir::Module& module, const ir::Branch& move, exec::Batch position) {
  analysis::Box box;
  for (const int64_t* column : position.columns) box.push_back(analysis::Interval::Of(*column));
  analysis::Ranges ranges(module, box);
  double length = 1;
  for (const ir::Clause& clause : move.clauses) {
    if (!clause.is_loop()) continue;
    length *= std::min(static_cast<double>(ranges.LengthOf(clause.expr).high),
                       ranges.Of(clause.expr).count());
    ranges.Enter(clause);
  }
  return length;
}

// Puts slots on axes one at a time. A slot can come next if no move that the earlier axes leave
// undecided goes against it.
class AxisPlacer {
 public:
  AxisPlacer(const Terrain& terrain, const analysis::Box& box, const std::set<Heading>& headings)
      : terrain_(terrain), box_(box), all_(headings), undecided_(headings) {}

  std::optional<Axis> Place(int slot) {
    const auto goes = [slot](const std::set<Heading>& headings, int way) {
      return std::ranges::any_of(headings, [&](const Heading& h) { return h[slot] == way; });
    };
    if (goes(undecided_, 1) && goes(undecided_, -1)) return {};
    const bool grows = goes(undecided_, 1) || (!goes(undecided_, -1) && goes(all_, 1));
    std::erase_if(undecided_, [slot](const Heading& heading) { return heading[slot] != 0; });
    const analysis::Interval side = box_[slot];
    Axis axis{slot, grows ? side.high : side.low, grows ? -1 : 1, side.high - side.low + 1};
    if (const auto values = terrain_.ranked.find(slot); values != terrain_.ranked.end()) {
      for (const int64_t value : values->second) axis.ranked.push_back(axis.CoordinateOf(value));
      if (grows) std::ranges::reverse(axis.ranked);
    }
    return axis;
  }

  // Moves to `axes` as many of the slots as can be placed.
  void PlaceAll(std::vector<int>& slots, std::vector<Axis>& axes) {
    for (size_t i = 0; i < slots.size();) {
      if (std::optional<Axis> axis = Place(slots[i++])) {
        std::erase(slots, axis->slot);
        axes.push_back(std::move(*axis));
        i = 0;
      }
    }
  }

  bool decided() const { return undecided_.empty(); }

 private:
  const Terrain& terrain_;
  const analysis::Box& box_;
  const std::set<Heading>& all_;
  std::set<Heading> undecided_;
};

std::vector<std::vector<int>> AlikeAxes(const Grid& grid, const Terrain& terrain) {
  std::vector<std::vector<int>> alike;
  for (const std::vector<int>& heaps : terrain.alike) {
    std::vector<int> axes;
    for (int index = 0; index < grid.outer_axes(); ++index) {
      const Axis& axis = grid.axes[index];
      const Axis& first = axes.empty() ? axis : grid.axes[axes[0]];
      const auto shape = [](const Axis& a) {
        return std::tie(a.origin, a.direction, a.extent, a.ranked);
      };
      if (std::ranges::count(heaps, axis.slot) > 0 && shape(axis) == shape(first)) {
        axes.push_back(index);
      }
    }
    if (axes.size() > 1) alike.push_back(std::move(axes));
  }
  return alike;
}

}  // namespace

Sample SampleMoves(const Problem& problem, const Terrain& terrain) {
  Columns positions = SomePositions(terrain);
  MoveFaultsToOrigin(problem.module, terrain, positions);
  Sample sample;
  for (ir::Branch move : terrain.moves) {
    const bool has_loops = analysis::HasLoops(move.clauses);
    move.clauses.insert(move.clauses.begin(), {.expr = terrain.ends.at(ir::Ending::kNone)});
    const auto kernel = problem.context.Compile(problem.module, {problem.game.width(), {move}});
    std::vector<const int64_t*> columns;
    double count = has_loops ? 0 : 1;
    for (size_t first = 0; first < (has_loops ? kPositionsForLoops : 1); ++first) {
      const exec::Batch from =
          Slice(positions.batch(), first, has_loops ? 1 : positions.count(), columns);
      kernel->Expand(from, [&](const exec::Rows& moves) {
        AddHeadings(terrain, from, moves, sample.headings);
        return false;
      });
      if (has_loops && first < kEvenPositions)
        count += LoopLength(problem.module, move, from) / kEvenPositions;
    }
    sample.counts.push_back(count);
  }
  return sample;
}

std::optional<Grid> OrderedGrid(const Terrain& terrain, const analysis::Box& box, int inner,
                                const std::set<Heading>& headings) {
  std::vector<int> slots;
  for (int slot = 0; slot < std::ssize(box); ++slot) {
    if (slot != inner && !terrain.reachable[slot].single()) slots.push_back(slot);
  }
  AxisPlacer placer(terrain, box, headings);
  Grid grid{.box = box, .sums = terrain.sums, .total = terrain.total};
  placer.PlaceAll(slots, grid.axes);
  grid.plane_axes = static_cast<int>(slots.size());
  double planes = 1;
  for (const int slot : slots) planes *= box[slot].count();
  std::optional<Axis> along_rows = placer.Place(inner);
  placer.PlaceAll(slots, grid.axes);
  if (!along_rows || planes > kMaxPlanes || !slots.empty() || !placer.decided()) return {};
  grid.axes.push_back(std::move(*along_rows));
  grid.alike = AlikeAxes(grid, terrain);
  return grid;
}

}  // namespace pile::solve::dense
