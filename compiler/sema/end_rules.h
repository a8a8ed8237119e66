#pragma once

#include "compiler/ir/game.h"
#include "compiler/sema/context.h"

namespace pile::sema {

ir::EndRule LowerEndRule(const Node& statement, const Context& context);

// Throws if an end rule provably never applies because earlier ones with another outcome do.
void RejectHiddenEndRules(Unit& unit, const ir::Game& game);

}  // namespace pile::sema
