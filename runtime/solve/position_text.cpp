#include "runtime/solve/position_text.h"

#include <algorithm>

#include "compiler/messages/explore.h"
#include "compiler/messages/solve.h"

namespace pile::solve {

std::vector<int64_t> HeapsOf(const ir::Game& game, const ir::BagPool& bags,
                             std::span<const int64_t> position) {
  const auto heaps =
      game.is_bag() ? bags[position[0]] : position.first(game.Count(ir::Role::kHeap));
  return {heaps.begin(), heaps.end()};
}

std::string PositionText(const ir::Game& game, const ir::BagPool& bags,
                         std::span<const int64_t> position) {
  std::string text;
  const auto append = [&](const std::string& part) { text += text.empty() ? part : ", " + part; };
  const std::vector<int64_t> heaps = HeapsOf(game, bags, position);
  for (const int64_t heap : heaps) append(std::to_string(heap));
  if (heaps.size() > 1 || (heaps.empty() && game.is_bag())) text = '(' + text + ')';
  for (int i = 0; i < game.width(); ++i) {
    const ir::Slot& slot = game.slots[i];
    if (slot.role == ir::Role::kHeap || slot.role == ir::Role::kBag) continue;
    append((slot.role == ir::Role::kPlayer ? "player" : slot.name) + " = " +
           std::to_string(position[i]));
  }
  return text;
}

Failure FaultInPosition(const ir::Fault& fault, const ir::Game& game, const ir::BagPool& bags) {
  Failure failure(fault.status(), fault.diagnostics());
  if (std::ssize(fault.inputs()) >= game.width()) {
    failure.diagnostics().front().notes.emplace_back(msg::kInPosition,
                                                     PositionText(game, bags, fault.inputs()));
  }
  return failure;
}

Failure BeyondFence(const ir::Game& game, const std::string& position) {
  const auto fence =
      std::ranges::find(game.end_rules, ir::Verdict::kUnknown, &ir::EndRule::verdict);
  return Failure::Undecided({.cause = {msg::kBeyondFence, position},
                             .span = fence->when.span,
                             .notes = {msg::kBeyondFenceWayOut}});
}

}  // namespace pile::solve
