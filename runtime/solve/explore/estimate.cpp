#include "runtime/solve/explore/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <random>

#include "compiler/analysis/ranges.h"
#include "compiler/analysis/reach.h"
#include "compiler/base/failure.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/moves.h"

namespace pile::solve::explore {
namespace {

constexpr double kSecondsPerMove = 60e-9;
constexpr double kNever = 1e30;
// Below these, a closer estimate would cost a good part of the work itself.
constexpr double kWorthAnalysis = 2e-3;
constexpr double kWorthPlaying = 10e-3;

constexpr size_t kTrialGames = 16;
constexpr int kLongestTrial = 48;
constexpr size_t kMostTrialMoves = 1 << 12;

// A loop whose length depends on the position is taken to be about half its longest.
double MovesPerPosition(const Problem& problem, analysis::Box box) {
  constexpr double kLengthOfUnknownLoop = 30;
  if (problem.game.is_bag()) box[0] = {};
  double moves = 0;
  for (const ir::Move& move : problem.game.moves) {
    analysis::Ranges ranges(problem.module, box);
    double family = 1;
    for (const ir::Clause& clause : move.clauses) {
      if (clause.is_loop()) {
        const analysis::Interval length = ranges.LengthOf(clause.expr);
        family *= length.bounded() ? std::midpoint<double>(length.low, length.high)
                                   : kLengthOfUnknownLoop;
      }
      ranges.Enter(clause);
    }
    moves += family;
  }
  return std::max(moves, 1.0);
}

// How many moves a search that ends at this depth generates: one player's choice counts in full.
double SearchMoves(double moves_per_position, double depth) {
  return depth * std::pow(moves_per_position, std::ceil(depth / 2));
}

// Plays random games from the two far corners of the starts, and gives the moves of a proof
// search as deep as they are long; nothing if they are too long or too wide for one.
std::optional<double> SearchMovesByTrial(const Problem& problem) {
  Moves rules(problem.module, problem.game, problem.context);
  Columns positions(problem.game.width(), kTrialGames);
  for (size_t slot = 0; slot < positions.width(); ++slot) {
    const analysis::Interval values = problem.demand.starts[slot];
    for (size_t game = 0; game < kTrialGames; ++game) {
      positions[slot][game] = game % 2 == 0 ? values.low : values.high;
    }
  }
  std::minstd_rand random;
  size_t played = 0;
  size_t offered = 0;
  int length = 0;
  for (; positions.count() > kTrialGames / 4; ++length) {
    Columns chosen = positions;
    std::vector<size_t> options(positions.count());
    const auto choose = [&](const exec::Rows& rows) {
      for (size_t row = 0; row < rows.values.count; ++row) {
        const size_t game = rows.sources[row];
        if (random() % ++options[game] != 0) continue;
        for (size_t slot = 0; slot < chosen.width(); ++slot) {
          chosen[slot][game] = rows.values.columns[slot][row];
        }
      }
      return (offered += rows.values.count) < kMostTrialMoves * kTrialGames;
    };
    if (length == kLongestTrial || !rules.Each(positions.batch(), choose)) return {};
    positions.Resize(0);
    for (size_t game = 0; game < options.size(); ++game) {
      if (options[game] > 0) positions.Append(chosen.batch(), game);
    }
    played += positions.count();
  }
  return SearchMoves(static_cast<double>(offered) / std::max<double>(played, 1), length);
}

bool SuitsTrial(const Problem& problem) {
  const Demand& demand = problem.demand;
  return !demand.grundy && !problem.game.is_bag() && demand.start_count <= exec::kBatch &&
         std::ranges::all_of(demand.starts, [](analysis::Interval values) {
           return values.bounded() && !values.empty();
         });
}

}  // namespace

double EstimateSeconds(const Problem& problem) {
  const Demand& demand = problem.demand;
  const double per_start = demand.start_count * kSecondsPerMove;
  double seconds = kNever;
  if (demand.bounded()) {
    const double depth = std::max<double>(demand.depth, 1);
    seconds = per_start * SearchMoves(MovesPerPosition(problem, demand.starts), depth) / 2;
    if (seconds < kWorthAnalysis) return seconds;
  }
  const analysis::Box reach = analysis::ReachableBox(problem.module, problem.game, demand.starts);
  const analysis::Box box = analysis::UnfinishedBox(problem.module, problem.game, reach);
  const double positions = analysis::Volume(box);
  if (positions == 0) return per_start;
  seconds =
      std::min({seconds, kNever, positions * MovesPerPosition(problem, box) * kSecondsPerMove});
  if (seconds < kWorthPlaying || !SuitsTrial(problem)) return seconds;
  try {
    return std::min(seconds, per_start * SearchMovesByTrial(problem).value_or(kNever));
  } catch (const Failure& failure) {
    // A corner of the box need not be a start, so a fault there proves nothing.
    if (failure.status() != ExitStatus::kBadInput) throw;
    return seconds;
  }
}

}  // namespace pile::solve::explore
