#pragma once

#include "runtime/report/positions/explain/inquest.h"
#include "runtime/report/positions/explain/narrator.h"

namespace pile::report {

// Shows the facts on which the values of some expressions about a start rest. They read nothing
// (see Inquest::At). A `brief` argument gives no whole strategy.
void ArgueAbout(Narrator& narrator, Inquest& inquest, std::span<const ir::Expr> closed,
                const Position& start, bool brief);

}  // namespace pile::report
