#pragma once

#include <functional>
#include <optional>

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// The part of bidding that the dense engines share: `bid` is asked only about a problem that a
// table can hold and would repay.
Bid BidIfDense(const Problem& problem, const std::function<Bid(Terrain)>& bid);

// Bid::solve for an engine that makes a table. A table holds positions that play never reaches,
// so a fault in one is no error: the next engine is left to find whether it matters.
// `fill` is tried again with wider cells whenever it throws LevelOverflow.
using FillAtWidth = std::optional<SolvedTable> (*)(const Problem&, const Blueprint&, int width);
std::function<std::unique_ptr<Solution>()> SolveBy(const Problem& problem, Blueprint print,
                                                   int width, FillAtWidth fill);

// Whether a grid over that box can be numbered.
bool CanHold(const Terrain& terrain, const analysis::Box& box);

// The slots worth trying as the one along the rows, the likeliest first.
std::vector<int> InnerCandidates(const ir::Game& game, const Terrain& terrain);

// `16000 x 16000`.
Text Dimensions(const Grid& grid);

}  // namespace pile::solve::dense
