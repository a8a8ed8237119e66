#include "compiler/ir/game.h"

#include <algorithm>

namespace pile::ir {

int Game::Count(Role role) const {
  return static_cast<int>(std::ranges::count(slots, role, &Slot::role));
}

std::optional<int> Game::player_slot() const {
  const auto player = std::ranges::find(slots, Role::kPlayer, &Slot::role);
  if (player == slots.end()) return {};
  return static_cast<int>(player - slots.begin());
}

}  // namespace pile::ir
