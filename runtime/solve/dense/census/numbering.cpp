#include "runtime/solve/dense/census/numbering.h"

#include <algorithm>
#include <ranges>

#include "compiler/ir/rewrite.h"

namespace pile::solve::dense {
namespace {

using ir::Ending;
using ir::Expr;
using ir::Op;

constexpr int64_t kFirstCell = Numbering::kFirstCell;

// The slowest first. A sweep solves the planes of a cell before the next cell.
std::vector<Axis> AxesInOrder(const Grid& grid) {
  std::vector<Axis> axes = grid.axes;
  std::rotate(axes.begin() + grid.outer_axes(), axes.end() - 1, axes.end());
  return axes;
}

Expr NumberOfPosition(ir::Module& module, const ir::Game& game, const Grid& grid) {
  Expr inside = module.Const(1);
  for (int slot = 0; slot < game.width(); ++slot) {
    const Expr side = module.Binary(Op::kRange, module.Const(grid.box[slot].low),
                                    module.Const(grid.box[slot].high));
    inside = module.And(inside, module.Binary(Op::kContains, side, module.Slot(slot)));
  }
  for (const analysis::SumBound& sum : grid.sums) inside = module.And(inside, sum.Holds(module));
  Expr cell = module.Const(0);
  for (const Axis& axis : AxesInOrder(grid)) {
    const Expr value = module.Slot(axis.slot);
    const Expr origin = module.Const(axis.origin);
    cell = module.Binary(Op::kAdd, module.Binary(Op::kMul, cell, module.Const(axis.extent)),
                         axis.direction > 0 ? module.Binary(Op::kSub, value, origin)
                                            : module.Binary(Op::kSub, origin, value));
  }
  const Expr number = module.Select(inside, module.Binary(Op::kAdd, cell, module.Const(kFirstCell)),
                                    module.Const(Numbering::kUnknown));
  const Expr ending = ir::EndingOf(module, game);
  const Expr goes_on = module.Binary(Op::kEq, ending, ir::Code(module, Ending::kNone));
  return module.Select(goes_on, number, ending);
}

std::vector<Expr> PositionOfNumber(ir::Module& module, const Grid& grid) {
  std::vector<Expr> slots;
  for (const analysis::Interval& side : grid.box) slots.push_back(module.Const(side.low));
  Expr rest = module.Binary(Op::kSub, module.Slot(0), module.Const(kFirstCell));
  const std::vector<Axis> axes = AxesInOrder(grid);
  for (const Axis& axis : std::views::reverse(axes)) {
    const Expr extent = module.Const(axis.extent);
    slots[axis.slot] =
        module.Binary(axis.direction > 0 ? Op::kAdd : Op::kSub, module.Const(axis.origin),
                      module.Binary(Op::kMod, rest, extent));
    rest = module.Binary(Op::kDiv, rest, extent);
  }
  return slots;
}

}  // namespace

Numbering::Numbering(const Problem& problem, const Terrain& terrain, const Grid& grid)
    : grid(grid),
      size(kFirstCell + grid.rows() * grid.inner().size()),
      of_position(NumberOfPosition(problem.module, problem.game, grid)) {
  ir::Module& module = problem.module;
  const std::vector<Expr> position = PositionOfNumber(module, grid);
  const auto here = [&](Expr expr) { return ir::AtPosition(module, expr, position); };
  const Expr is_cell = module.Binary(Op::kLe, module.Const(kFirstCell), module.Slot(0));
  const Expr live = here(terrain.ends.at(Ending::kNone));
  for (const ir::Branch& move : terrain.moves) {
    std::vector<ir::Clause> clauses = {{.expr = is_cell}, {.expr = live}};
    for (const auto& [var, expr] : move.clauses) clauses.push_back({var, here(expr)});
    const Expr target = here(ir::AtPosition(module, of_position, move.outputs));
    moves.push_back({std::move(clauses), module.List({target})});
  }
  const Expr of_cell = module.Select(live, here(ir::StuckEndingOf(module, problem.game)),
                                     ir::Code(module, Ending::kDrawn));
  if_stuck = module.Select(is_cell, of_cell, module.Slot(0));
}

int64_t Numbering::OfRow(int64_t row) const {
  const int64_t plane = row % grid.planes();
  return kFirstCell + (row - plane) * grid.inner().size() + plane;
}

}  // namespace pile::solve::dense
