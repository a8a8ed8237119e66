#include "runtime/report/positions/referee.h"

#include "runtime/query/start_rows.h"
#include "runtime/report/positions/move_name.h"
#include "runtime/solve/position_text.h"

namespace pile::report {

Move MoveBatch::At(size_t row) const {
  return {family, query::RowAt(bindings, row), query::RowAt(to, row)};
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

exec::Kernel& Referee::GeneratorOf(int family) {
  if (!generators_[family]) {
    const ir::Move& move = game_.moves[family];
    ir::Branch branch = ir::Successors(module_, game_, move);
    for (const auto& binding : move.name.bindings) branch.outputs.push_back(binding.value);
    generators_[family] = context_.Compile(module_, {game_.width(), {std::move(branch)}});
  }
  return *generators_[family];
}

bool Referee::EachMove(const Position& position,
                       const std::function<bool(const MoveBatch&)>& visit) {
  solve::Columns columns = ColumnsOf(position);
  ir::Ending ending = ir::Ending::kNone;
  moves_.Endings(columns.batch(), &ending);
  if (ending != ir::Ending::kNone) return true;

  bool complete = true;
  bool wanted = true;
  for (int family = 0; wanted && family < std::ssize(game_.moves); ++family) {
    size_t seen = 0;
    const auto pass_on = [&](const exec::Rows& rows) {
      const auto [outputs, count] = rows.values;
      context_.budget().Tick();
      if (seen >= kMaxMovesOfFamily) return false;
      seen += count;
      wanted = visit({family,
                      {outputs.first(position.size()), count},
                      {outputs.subspan(position.size()), count}});
      return wanted;
    };
    try {
      complete &= GeneratorOf(family).Expand(columns.batch(), pass_on);
    } catch (const ir::Fault& fault) {
      throw solve::FaultInPosition(fault, game_, context_.bags());
    }
  }
  return complete;
}

Referee::Listing Referee::FirstMoves(const Position& position, size_t most) {
  Listing listing;
  listing.complete = EachMove(position, [&](const MoveBatch& batch) {
    for (size_t row = 0; row < batch.to.count; ++row) {
      if (listing.moves.size() == most) return false;
      listing.moves.push_back(batch.At(row));
    }
    return true;
  });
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
