#include "runtime/solve/explore/expander.h"

#include "compiler/messages/explore.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/position_text.h"

namespace pile::solve::explore {
namespace {

constexpr auto kUnknown = static_cast<int64_t>(ir::Ending::kUnknown);

}  // namespace

Sighted::Sighted(size_t width, exec::Budget& budget) : glances(budget), columns_(width) {
  for (size_t slot = 0; slot < width; ++slot) slots.emplace_back(budget);
}

exec::Batch Sighted::batch() {
  std::ranges::transform(slots, columns_.begin(), &Growing<int64_t>::data);
  return {columns_, count()};
}

void Sighted::Resize(size_t count) {
  for (Growing<int64_t>& slot : slots) slot.Resize(count);
  glances.Resize(count);
}

void Sighted::Keep(std::span<const uint32_t> rows) {
  const auto keep = [rows](int64_t* column) {
    for (size_t i = 0; i < rows.size(); ++i) column[i] = column[rows[i]];
  };
  if (rows.size() == count()) return;
  for (Growing<int64_t>& slot : slots) keep(slot.data());
  keep(glances.data());
  Resize(rows.size());
}

Expander::Expander(const Problem& problem)
    : problem_(problem), moves_(ir::MoveGenerator(problem.module, problem.game)) {}

exec::Kernel& Expander::Generator() {
  if (!generator_) generator_ = problem_.context.Compile(problem_.module, moves_);
  return *generator_;
}

exec::Kernel& Expander::Looker(Glance glance) {
  std::unique_ptr<exec::Kernel>& kernel = lookers_[static_cast<size_t>(glance)];
  if (!kernel) {
    const ir::Expr seen = GlanceAt(problem_.module, problem_.game, moves_, glance);
    kernel = problem_.context.Compile(problem_.module, ir::Routine::Of(moves_.inputs, {seen}));
  }
  return *kernel;
}

void Expander::Prepare(Glance glance, Expander& original) {
  if (generator_) return;
  generator_ = original.Generator().Clone();
  const auto copy = [&](Glance needed) {
    lookers_[static_cast<size_t>(needed)] = original.Looker(needed).Clone();
  };
  copy(glance);
  if (glance != Glance::kOneMoveHastily) return;
  copy(Glance::kOneMove);
  copy(Glance::kAllRules);
}

void Expander::Look(Glance glance, exec::Batch positions, int64_t* seen) {
  if (positions.count == 0) return;
  try {
    Looker(glance).Map(positions, {&seen, 1});
  } catch (const ir::Fault&) {
    ++faults_;
    LookAroundFault(glance, positions, seen);
  }
  if (glance == Glance::kOneMoveHastily) LookAgainWhereUnsure(positions, seen);
}

void Expander::LookAgainWhereUnsure(exec::Batch positions, int64_t* seen) {
  int64_t* const end = seen + positions.count;
  if (std::find(seen, end, kUnsure) == end) return;
  Columns unsure(positions.columns.size());
  for (size_t row = 0; row < positions.count; ++row) {
    if (seen[row] == kUnsure) unsure.Append(positions, row);
  }
  std::vector<int64_t> sure(unsure.count());
  Look(Glance::kOneMove, unsure.batch(), sure.data());
  for (const int64_t value : sure) {
    seen = std::find(seen, end, kUnsure);
    *seen = value;
  }
}

void Expander::LookAroundFault(Glance glance, exec::Batch positions, int64_t* seen) {
  // The glances that look a move ahead are only shortcuts, and can be done without.
  if (glance == Glance::kOneMove || glance == Glance::kOneMoveHastily) {
    Look(Glance::kAllRules, positions, seen);
  } else if (glance == Glance::kLongMoves) {
    std::fill_n(seen, positions.count, static_cast<int64_t>(ir::Ending::kNone));
  } else if (positions.count == 1) {
    *seen = kUnknown;
  } else {
    const size_t half = positions.count / 2;
    std::vector<const int64_t*> rest;

    Look(glance, {positions.columns, half}, seen);
    Look(glance, Slice(positions, half, positions.count - half, rest), seen + half);
  }
}

bool Expander::Generate(exec::Batch positions, size_t most, Sighted& options,
                        Growing<uint32_t>& sources) {
  options.Resize(0);
  sources.Resize(0);
  const auto append = [&](const exec::Rows& rows) {
    const size_t first = options.count();
    const size_t count = rows.values.count;
    if (first + count > most) return false;
    options.Resize(first + count);
    for (size_t slot = 0; slot < options.slots.size(); ++slot) {
      std::copy_n(rows.values.columns[slot], count, &options.slots[slot][first]);
    }
    sources.Append({rows.sources, count});
    return true;
  };
  try {
    return Generator().Expand(positions, append);
  } catch (const ir::Fault&) {
    ++faults_;
    return false;
  }
}

Failure Expander::ObstacleAt(exec::Batch position, const std::string& name) {
  const ir::Game& game = problem_.game;
  try {
    int64_t ending = 0;
    int64_t* const output = &ending;
    Looker(Glance::kAllRules).Map(position, {&output, 1});
    if (ending == kUnknown) return BeyondFence(game, name);
    size_t moves = 0;
    Generator().Expand(position, [&](const exec::Rows& rows) {
      return (moves += rows.values.count) <= kMaxMovesFromPosition;
    });
  } catch (const ir::Fault& fault) {
    return FaultInPosition(fault, game, problem_.context.bags());
  }
  return Failure::Undecided({.cause = {msg::kTooManyMovesToExplore, name, kMaxMovesFromPosition}});
}

}  // namespace pile::solve::explore
