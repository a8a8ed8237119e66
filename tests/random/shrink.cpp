#include "tests/random/shrink.h"

#include <algorithm>

namespace pile::random {
namespace {

template <typename T>
void Drop(std::vector<T>& items, size_t index) {
  items.erase(items.begin() + static_cast<ptrdiff_t>(index));
}

std::vector<Game> SimplerThan(const Game& game) {
  std::vector<Game> simpler;
  const auto copy = [&]() -> Game& { return simpler.emplace_back(game); };
  for (size_t i = 0; i < game.tasks.size(); ++i) {
    if (game.tasks.size() > 1) Drop(copy().tasks, i);
    const size_t items = game.tasks[i].items.size();
    for (size_t item = 0; items > 1 && item < items; ++item) Drop(copy().tasks[i].items, item);
  }
  // Where an open range may be cut off depends on the rules.
  if (game.params[0].open) return simpler;
  for (const int64_t size : {game.size / 2, game.size * 7 / 8, game.size - 1}) {
    if (size >= 4) copy().size = size;
  }
  for (size_t i = 0; i < game.moves.size(); ++i) {
    if (game.moves.size() > 1) Drop(copy().moves, i);
    if (game.moves[i].guard) copy().moves[i].guard.reset();
  }
  for (size_t i = 0; i + 1 < game.ends.size(); ++i) Drop(copy().ends, i);
  if (game.when_stuck != Verdict::kLastWins) copy().when_stuck = Verdict::kLastWins;
  if (game.recipe) copy().recipe.reset();
  if (game.second_start) copy().second_start.reset();
  if (game.stuck_condition) copy().stuck_condition.reset();
  if (game.reads_kind()) copy().memory = Memory::kNone;
  if (game.more_sizes > 0) copy().more_sizes = 0;
  return simpler;
}

}  // namespace

Game Shrink(Game game, const std::function<bool(const Game&)>& fails) {
  for (;;) {
    const std::vector<Game> simpler = SimplerThan(game);
    const auto failing = std::ranges::find_if(simpler, fails);
    if (failing == simpler.end()) return game;
    game = *failing;
  }
}

}  // namespace pile::random
