#pragma once

#include <optional>

#include "runtime/report/positions/rules/speller.h"

namespace pile::report {

// "the sum of the heaps is 59 or more", "h is even", or failing that the condition as Pile.
std::optional<Text> ConditionWords(const ir::Module& module, const ir::Game& game,
                                   const Speller& speller, ir::Expr condition);

// "from 1 to h" or "from the list [1, 3]".
std::optional<Text> ListWords(const ir::Module& module, const Speller& speller, ir::Expr list);

}  // namespace pile::report
