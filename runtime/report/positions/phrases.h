#pragma once

#include <cstdint>
#include <optional>

#include "compiler/base/message.h"
#include "runtime/report/positions/value.h"

namespace pile::report {

// Petya or Vanya: as a subject, and as an owner.
Text Name(Player player);
Text NameOfOwner(Player player);

// `W2` or `В2`; `draw`; `?`.
Text LevelName(Value value);

// Ends "Petya wins ...": on exactly this move of his, or on this move at the latest. From 1.
Text OnMove(int64_t number);
Text ByMove(int64_t level);

// "Vanya wins by his second move", with no full stop. `finished`: the game is already over.
Text Verdict(Value value, Player mover, bool finished = false);

// `+1 → (6, 25)`.
Text Step(const Text& move, const std::string& position);

// What the level names stand for.
Text LevelLegend();

// The sentences, a space apart.
Text Sentences(std::vector<Text> sentences);

}  // namespace pile::report
