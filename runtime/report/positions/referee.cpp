#include "runtime/report/positions/referee.h"

#include <algorithm>

#include "compiler/ir/evaluate.h"
#include "runtime/report/positions/move_name.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/position_text.h"

namespace pile::report {

Move MoveBatch::At(size_t row) const {
  return {family, solve::RowAt(bindings, row), solve::RowAt(to, row)};
}

Referee::Referee(ir::Module& module, const ir::Game& game, exec::Context& context)
    : module_(module),
      game_(game),
      context_(context),
      moves_(module, game, context),
      generators_(game.moves.size()) {}

ir::Ending Referee::EndingAt(const Position& position) {
  solve::Columns columns = ColumnsOf(position);
  ir::Ending ending = ir::Ending::kNone;
  moves_.Endings(columns.batch(), &ending);
  if (ending != ir::Ending::kNone) return ending;
  const bool stuck = moves_.Each(columns.batch(), [](const exec::Rows&) { return false; });
  if (stuck) moves_.StuckEndings(columns.batch(), &ending);
  return ending;
}

ir::Branch Referee::BranchOf(int family) {
  const ir::Move& move = game_.moves[family];
  ir::Branch branch = ir::Successors(module_, game_, move);
  for (const auto& binding : move.name.bindings) branch.outputs.push_back(binding.value);
  return branch;
}

std::optional<std::vector<int64_t>> Referee::RowOf(int family, const Position& position,
                                                   std::span<const int64_t> loops) {
  ir::Branch branch = BranchOf(family);
  if (std::ranges::count_if(branch.clauses, &ir::Clause::is_loop) != std::ssize(loops)) return {};
  auto value = loops.begin();
  for (ir::Clause& clause : branch.clauses) {
    if (!clause.is_loop()) continue;
    const ir::Expr item = module_.Const(*value++);
    clause.expr = module_.Select(module_.Make(ir::Op::kContains, {clause.expr, item}),
                                 module_.List({item}), module_.List({}));
  }
  const auto rows = ir::Evaluator(module_, context_.bags(), position).Rows(branch);
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

Referee::Seen Referee::EachOfFamily(int family, const Position& position,
                                    const std::function<bool(const MoveBatch&)>& visit,
                                    const Shortcut& shortcut) {
  const auto pass_on = [&](exec::Batch rows) {
    return visit({family,
                  {rows.columns.first(position.size()), rows.count},
                  {rows.columns.subspan(position.size()), rows.count}});
  };
  std::unique_ptr<exec::Kernel>& generator = generators_[family];
  if (!generator) generator = context_.Compile(module_, {game_.width(), {BranchOf(family)}});

  size_t seen = 0;
  std::vector<int64_t> next;  // the first row that was not passed on
  std::optional<std::vector<std::vector<int64_t>>> rest;
  const bool all = generator->Expand(ColumnsOf(position).batch(), [&](const exec::Rows& rows) {
    context_.budget().Tick();
    if (shortcut && seen >= kLongFamily && next.empty()) {
      next = solve::RowAt(rows.values, 0);
      rest = shortcut(family);
    }
    if (rest || seen >= kMaxMovesOfFamily) return false;
    seen += rows.values.count;
    return pass_on(rows.values);
  });
  if (!rest) return all ? Seen::kAll : Seen::kSome;

  const auto bindings = [&](const std::vector<int64_t>& row) {
    return std::span(row).subspan(position.size());
  };
  solve::Columns rows(next.size());
  for (const std::vector<int64_t>& loops : *rest) {
    const auto row = RowOf(family, position, loops);
    if (row && !std::ranges::lexicographical_compare(bindings(*row), bindings(next)))
      rows.Append(*row);
  }
  return rows.count() == 0 || pass_on(rows.batch()) ? Seen::kAllThatMatter : Seen::kSome;
}

Referee::Seen Referee::EachMove(const Position& position,
                                const std::function<bool(const MoveBatch&)>& visit,
                                const Shortcut& shortcut) {
  ir::Ending ending = ir::Ending::kNone;
  moves_.Endings(ColumnsOf(position).batch(), &ending);
  Seen seen = Seen::kAll;
  bool wanted = ending == ir::Ending::kNone;
  const auto while_wanted = [&](const MoveBatch& batch) { return wanted = visit(batch); };
  try {
    for (int family = 0; wanted && family < std::ssize(game_.moves); ++family) {
      seen = std::min(seen, EachOfFamily(family, position, while_wanted, shortcut));
    }
  } catch (const ir::Fault& fault) {
    throw solve::FaultInPosition(fault, game_, context_.bags());
  }
  return seen;
}

Referee::Listing Referee::FirstMoves(const Position& position, size_t most) {
  Listing listing;
  const Seen seen = EachMove(position, [&](const MoveBatch& batch) {
    for (size_t row = 0; row < batch.to.count; ++row) {
      if (listing.moves.size() == most) return false;
      listing.moves.push_back(batch.At(row));
    }
    return true;
  });
  listing.complete = seen == Seen::kAll;
  return listing;
}

Place Referee::Describe(const Position& position) const {
  Place place{.slots = position, .heaps = solve::HeapsOf(game_, context_.bags(), position)};
  ir::Game heaps_alone;
  std::string state;
  for (int i = 0; i < game_.width(); ++i) {
    const ir::Slot& slot = game_.slots[i];
    if (slot.role == ir::Role::kHeap || slot.role == ir::Role::kBag)
      heaps_alone.slots.push_back(slot);
    if (slot.role != ir::Role::kState) continue;
    place.state.emplace_back(slot.name, position[i]);
    state += (state.empty() ? "" : ", ") + slot.name + " = " + std::to_string(position[i]);
  }
  place.text = solve::PositionText(heaps_alone, context_.bags(), position);
  if (!state.empty()) place.text += (place.text.empty() ? "[" : " [") + state + ']';
  return place;
}

Text Referee::NameOf(const Move& move, const Position& from) const {
  return NameMove(game_, game_.moves[move.family].name, move.bindings,
                  solve::HeapsOf(game_, context_.bags(), from));
}

solve::Columns ColumnsOf(const Position& position) {
  solve::Columns columns(position.size());
  columns.Append(position);
  return columns;
}

solve::Columns ColumnsOf(const std::vector<Move>& moves, size_t width) {
  solve::Columns columns(width);
  for (const Move& move : moves) columns.Append(move.to);
  return columns;
}

}  // namespace pile::report
